#include "shared/game/rules.hpp"

namespace crowdsnake {
namespace {

void apply(Mode mode, Rules& rules) {
  rules.teams = team_count(mode);
  if (mode == Mode::teams) {
    rules.common_food = 1;
    rules.team_food = 2;
    // Long runs reward the team that agrees, where short ones are luck. They leave few spots, so food would pile up.
    rules.food_wall_distance = 150;
    rules.food_head_distance = 500;
    rules.food_food_distance = 100;
  }
  if (is_deadly(mode)) {
    rules.deadly = true;
    rules.round_ticks = std::nullopt;
    rules.handling.cap = 180;
    rules.handling.turn_radius = 40;  // a tighter one makes the snake bite itself more often
    rules.start_links = 1;
    rules.common_food = 1;
  }
}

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
  }
}

}  // namespace

Rules rules_for(const Settings& settings) {
  Rules rules;
  apply(settings.mode, rules);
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
