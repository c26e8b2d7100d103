#include "shared/game/rules.hpp"

#include <algorithm>

#include "shared/game/gold.hpp"
#include "shared/game/rocks.hpp"

namespace crowdsnake {
namespace {

void apply(Twist twist, Rules& rules) {
  rules.twists.insert(twist);
  switch (twist) {
    case Twist::gold: rules.steps.push_back(offer_gold); break;
    case Twist::rocks: rules.steps.push_back(hit_rocks); break;
    case Twist::double_points: rules.food_worth *= 2; break;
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
    rules.first_reach = std::max(rules.first_reach, 72.0);
    rules.last_reach = std::max(rules.last_reach, Rules{}.last_reach);
    rules.move_ms = 1200;
    rules.picture_delay = 2500ms;
  }
}

}  // namespace

Rules rules_for(const Settings& settings) {
  const ModeRow& mode = row_of(settings.mode);
  Rules rules;
  rules.version = settings.rules;
  rules.pace = settings.pace;
  rules.teams = team_count(settings);
  rules.deadly = mode.deadly;
  rules.cells = mode.cells;
  if (mode.machine) rules.machine = settings.level;
  mode.set_rules(rules);
  apply(settings.pace, rules);
  for (const Twist twist : settings.twists) {
    if (fits(twist, settings.mode)) apply(twist, rules);
  }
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
  rules.usual_food.reset();
  std::erase(rules.steps, offer_gold);
  return rules;
}

}  // namespace crowdsnake
