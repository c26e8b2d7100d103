#include "shared/match/card_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/game/teams.hpp"
#include "shared/match/standings.hpp"

namespace crowdsnake {
namespace {

std::string title_of_round(const MatchState& state, const Plan::Round& round) {
  if (!round.title.empty()) return round.title;
  if (round.is_for_all()) return "Warm-up";
  return state.round == state.rounds ? "The final" : fmt::format("Round {}", state.round);
}

}  // namespace

std::string title_of(Card card, const MatchState& state, const Plan::Round& round) {
  if (card == Card::title) return title_of_round(state, round);
  if (const std::optional<int> leader = sole_leader(state.points)) {
    return fmt::format("{} {}", look_of(*leader).name, card == Card::podium ? "wins the match" : "leads");
  }
  return card == Card::podium ? "A draw" : "Level at the top";
}

std::string lesson_of(const MatchState& state, const Plan::Round& round) {
  if (!round.text.empty()) return round.text;
  const ModeRow& mode = row_of(round.mode);
  if (mode.cells) return "The majority turns the snake, and walls and its tail kill.";
  if (mode.deadly) return "Steer to the food, but now walls and your tail kill.";
  if (round.is_for_all()) return "Hold a direction on your phone to steer the snake to the food.";
  const bool has_lead = std::ranges::max(state.places) > 1;
  if (state.round == state.rounds && has_lead) return "Any team can still win the match, however far behind.";
  return "Steer your team's snake to the food of its own colour and shape.";
}

std::string stake_of(const MatchState& state) {
  if (state.worth == 0) return "No team points yet";
  return fmt::format("Each food is worth {} point{}", state.worth, state.worth == 1 ? "" : "s");
}

}  // namespace crowdsnake
