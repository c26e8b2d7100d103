#include "shared/match/card_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/game/rules.hpp"
#include "shared/game/teams.hpp"
#include "shared/match/standings.hpp"

namespace crowdsnake {
namespace {

std::string title_of_round(const MatchState& state, const Plan::Round& round) {
  if (!round.title.empty()) return round.title;
  return std::string{state.round == state.rounds ? "The final" : row_of(round.mode).title};
}

}  // namespace

std::string title_of(Card card, const MatchState& state, const Plan::Round& round) {
  if (card == Card::title) return title_of_round(state, round);
  if (const std::optional<int> leader = sole_leader(state.points)) {
    return fmt::format("{} {}", look_of(*leader).name, card == Card::podium ? "wins the match" : "leads");
  }
  return card == Card::podium ? "A draw" : "Level at the top";
}

std::string lesson_of(const MatchState& state, const Plan& plan) {
  const auto round = plan.rounds.begin() + state.round - 1;
  if (!round->text.empty()) return round->text;
  const bool is_known = std::ranges::find(plan.rounds.begin(), round, round->mode, &Plan::Round::mode) != round;
  if (is_known && round->twists.contains(Twist::gold))
    return "Gold is worth five, but it lies far off and does not wait.";
  if (is_known && round->twists.contains(Twist::rocks)) return "A snake that hits a rock stands still for a second.";
  const bool has_lead = std::ranges::max(state.places) > 1;
  if (is_known && state.round == state.rounds && has_lead)
    return "Any team can still win the match, however far behind.";
  return std::string{row_of(round->mode).lesson};
}

std::string stake_of(const MatchState& state, const Settings& settings) {
  if (state.worth == 0) return "No team points in this round";
  const Rules rules = rules_for(settings);
  const int points = rules.cuts ? state.worth : state.worth * rules.food_worth;
  return fmt::format("Each {} is worth {} point{}", rules.cuts ? "link" : "food", points, points == 1 ? "" : "s");
}

}  // namespace crowdsnake
