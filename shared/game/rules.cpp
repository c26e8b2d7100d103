#include "shared/game/rules.hpp"

namespace crowdsnake {
namespace {

void apply(Pace pace, Rules& rules) {
  if (pace == Pace::relaxed) {
    rules.handling.floor = 80;
    rules.handling.cap = 160;
    rules.move_ms = 600;
  }
  if (pace == Pace::stream) {
    rules.handling.floor = 40;
    rules.handling.cap = 80;
    rules.first_reach = 72;
    rules.move_ms = 1200;
    rules.picture_delay = 2500ms;
  }
}

}  // namespace

Rules rules_for(const Settings& settings) {
  const ModeRow& mode = row_of(settings.mode);
  Rules rules;
  rules.teams = team_count(settings);
  rules.deadly = mode.deadly;
  rules.cells = mode.cells;
  rules.aim = mode.aim;
  mode.set_rules(rules);
  apply(settings.pace, rules);
  if (settings.round_seconds) rules.round_ticks = *settings.round_seconds * ticks_per_second;
  rules.move_ms = settings.move_ms.value_or(rules.move_ms);
  return rules;
}

Rules practice_rules_for(const Settings& settings) {
  Rules rules = rules_for(settings);
  rules.deadly = false;
  rules.round_ticks = std::nullopt;
  rules.start_links = Rules{}.start_links;
  rules.common_food = 0;
  rules.team_food = 0;
  return rules;
}

}  // namespace crowdsnake
