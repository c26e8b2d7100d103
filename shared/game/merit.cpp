#include "shared/game/merit.hpp"

#include <algorithm>

#include "shared/game/bearings.hpp"
#include "shared/game/rules.hpp"

namespace crowdsnake {
namespace {

// A wish further behind than this is no way out: the grid ignores it, and elsewhere the head turns into its own body.
constexpr double sharpest_dodge = -0.5;
// A link further off will be elsewhere before the head gets there.
constexpr double longest_raid = 400;

TeamMerits merits_toward(Vec2 way) {
  const Vec2 unit = unit_or(way, {});
  TeamMerits merits;
  for (const Direction direction : all_directions) {
    merits[direction] = static_cast<float>(dot(vector_of(direction), unit));
  }
  return merits;
}

const Rules& usual_rules(Mode mode, Pace pace) {
  static const auto table = [] {
    std::array<std::array<Rules, names_of(Pace{}).size()>, names_of(Mode{}).size()> rules;
    for (std::size_t row = 0; row < rules.size(); ++row) {
      for (std::size_t column = 0; column < rules[row].size(); ++column) {
        rules[row][column] = rules_for({.mode = static_cast<Mode>(row), .pace = static_cast<Pace>(column)});
      }
    }
    return rules;
  }();
  return table[static_cast<std::size_t>(mode)][static_cast<std::size_t>(pace)];
}

}  // namespace

Merits merits_of(const World& world) {
  const Rules& rules = usual_rules(world.mode, world.pace);
  Merits merits{.delay = rules.picture_delay};
  for (const World::Snake& snake : world.snakes) {
    if (!snake.alive || snake.machine || snake.links.empty()) continue;
    merits.teams[snake.team] = rules.merits(world, snake);
    merits.teams[snake.team].meals = snake.score;
  }
  return merits;
}

TeamMerits merits_of_feeding(const World& world, const World::Snake& snake) {
  const Vec2 head = snake.links.front();
  const Vec2 to_food = nearest_food(world, snake.team, head).value_or(head) - head;
  TeamMerits merits = merits_toward(to_food);
  const auto also_toward = [&merits](Vec2 way) {
    const TeamMerits other = merits_toward(way);
    for (const Direction direction : all_directions) merits[direction] = std::max(merits[direction], other[direction]);
  };
  if (const auto gold = gold_of(world)) also_toward(*gold - head);
  if (const auto prey = nearest_prey(world, snake.team, head); prey && within(head, *prey, longest_raid)) {
    also_toward(*prey - head);
  }
  if (!world.rocks.empty()) also_toward(past_rocks(world, head, to_food, length(snake.velocity)));
  return merits;
}

TeamMerits merits_of_seeking(const World& world, const World::Snake& snake) {
  return world.secret ? merits_toward(world.secret->food - snake.links.front()) : TeamMerits{};
}

TeamMerits merits_of_surviving(const World& world, const World::Snake& snake) {
  TeamMerits merits = merits_of_feeding(world, snake);
  const Vec2 head = snake.links.front();
  const Vec2 heading = unit_or(snake.velocity, {});

  // What lies beyond the food is no danger yet, or food at a wall could not be eaten with merit.
  double horizon = length(snake.velocity);
  if (const auto food = nearest_food(world, snake.team, head)) horizon = std::min(horizon, distance(head, *food));
  const auto is_free = [&](Vec2 way) { return free_run(world, snake, head, way) >= horizon; };
  if (is_free(heading)) return merits;

  for (const Direction direction : all_directions) {
    const Vec2 way = vector_of(direction);
    if (!is_free(way)) {
      merits[direction] = std::min(merits[direction], 0.0F);
    } else if (dot(way, heading) > sharpest_dodge) {
      merits[direction] = 1;
    }
  }
  return merits;
}

}  // namespace crowdsnake
