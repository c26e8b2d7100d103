#include "shared/match/card_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/game/rules.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/match/standings.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake {
namespace {

Texts card_keys_by_text() {
  Texts keys;
  for (const auto& [key, text] : texts_of(source_language)) {
    if (key.starts_with("game.title.") || key.starts_with("game.lesson.")) keys.emplace(text, key);
  }
  return keys;
}

// A host's words stay as they are. A built-in match is a file like theirs, whose English is in the catalogue too.
Phrase phrase_in(const Plan& plan, const std::string& text) {
  static const Texts keys = card_keys_by_text();
  const auto known = keys.find(text);
  const bool is_built_in = named<MatchName>(plan.name).has_value();
  if (is_built_in && known != keys.end()) return {.key = known->second};
  return {.text = text};
}

Phrase title_of_round(const MatchState& state, const Plan& plan) {
  const Plan::Round& round = plan.rounds[state.round - 1];
  if (!round.title.empty()) return phrase_in(plan, round.title);
  if (state.round == state.rounds) return {.key = "game.title.final"};
  return {.key = fmt::format("game.mode.{}.title", name_of(round.mode))};
}

}  // namespace

Phrase title_of(Card card, const MatchState& state, const Plan& plan) {
  if (card == Card::title) return title_of_round(state, plan);
  if (const std::optional<int> leader = sole_leader(state.points)) {
    return {.key = card == Card::podium ? "game.title.wins" : "game.title.leads", .team = leader};
  }
  return {.key = card == Card::podium ? "game.title.draw" : "game.title.level"};
}

Phrase lesson_of(const MatchState& state, const Plan& plan) {
  const auto round = plan.rounds.begin() + state.round - 1;
  if (!round->text.empty()) return phrase_in(plan, round->text);
  const bool is_known = std::ranges::find(plan.rounds.begin(), round, round->mode, &Plan::Round::mode) != round;
  if (is_known && round->twists.contains(Twist::gold)) return {.key = "game.lesson.gold"};
  if (is_known && round->twists.contains(Twist::rocks)) return {.key = "game.lesson.rocks"};
  const bool has_lead = std::ranges::max(state.places) > 1;
  if (is_known && state.round == state.rounds && has_lead) return {.key = "game.lesson.final"};
  return {.key = fmt::format("game.mode.{}.lesson", name_of(round->mode))};
}

Phrase stake_of(const MatchState& state, const Settings& settings) {
  if (state.worth == 0) return {.key = "game.stake.none"};
  const Rules rules = rules_for(settings);
  if (rules.cuts) return {.key = "game.stake.link", .count = state.worth};
  return {.key = "game.stake.food", .count = state.worth * rules.food_worth};
}

}  // namespace crowdsnake
