#include "shared/game/machine.hpp"

#include <algorithm>

#include "shared/game/field.hpp"

namespace crowdsnake {
namespace {

// With less skill it decides less often, aims worse and agrees less with itself, as a poorer room does.
constexpr double quickest_seconds = 0.2;
constexpr double slowest_seconds = 1.2;
constexpr double worst_aim = 2.5;  // how far it may aim off, for each step toward the food

Vec2 target_of(const Field& field, const Rules& rules) {
  const Vec2 head = field.snakes.back().head();
  const auto run_for_each_point = [head](const Food& food) { return distance(head, food.at) / food.worth; };
  const auto best = std::ranges::min_element(field.food, {}, run_for_each_point);
  return best == field.food.end() ? rules.field / 2 : best->at;
}

}  // namespace

Vec2 play_machine(Field& field, const Rules& rules) {
  Machine& machine = field.machine;
  if (field.ticks < machine.next_decision) return machine.pull;
  const double skill = rules.machine_skill.at(field.snakes.front().turnout.players());
  const double seconds = slowest_seconds + (quickest_seconds - slowest_seconds) * skill;
  machine.next_decision = field.ticks + static_cast<int>(seconds * ticks_per_second);

  const double off = worst_aim * (1 - skill) * (1 - skill);
  const Vec2 error{field.random.uniform(-off, off), field.random.uniform(-off, off)};
  const Vec2 to_food = unit_or(target_of(field, rules) - field.snakes.back().head(), {});
  machine.pull = unit_or(to_food + error, to_food) * skill;
  return machine.pull;
}

}  // namespace crowdsnake
