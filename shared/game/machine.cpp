#include "shared/game/machine.hpp"

#include <algorithm>

#include "shared/game/field.hpp"

namespace crowdsnake {
namespace {

struct Skills {
  double against_one;
  double against_hall;
};

// From 0 to 1, by level.
constexpr std::array<Skills, names_of(Level{}).size()> skills{{{0.1, 0.4}, {0.3, 0.5}, {0.5, 0.6}}};

constexpr double quickest_seconds = 0.2;
constexpr double slowest_seconds = 3;

double skill_for(Level level, double players) {
  const auto [against_one, against_hall] = skills[static_cast<std::size_t>(level)];
  return against_hall + (against_one - against_hall) / players;
}

Vec2 target_of(const Field& field, const Rules& rules) {
  const Vec2 head = field.snakes.back().head();
  const auto run_for_each_point = [head](const Food& food) { return distance(head, food.at) / food.worth; };
  const auto best = std::ranges::min_element(field.food, {}, run_for_each_point);
  return best == field.food.end() ? rules.field / 2 : best->at;
}

}  // namespace

Vec2 play_machine(Field& field, Level level, const Rules& rules) {
  Machine& machine = field.machine;
  if (field.ticks < machine.next_decision) return machine.pull;
  const double skill = skill_for(level, field.snakes.front().turnout.players());
  const double seconds = quickest_seconds + (slowest_seconds - quickest_seconds) * (1 - skill) * (1 - skill);
  machine.next_decision = field.ticks + static_cast<int>(seconds * ticks_per_second);
  machine.pull = unit_or(target_of(field, rules) - field.snakes.back().head(), {}) * skill;
  return machine.pull;
}

}  // namespace crowdsnake
