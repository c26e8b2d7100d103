#include "shared/game/field.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

Food make_food(Field& field, std::optional<int> team, const Rules& rules) {
  return {.at = find_food_spot(team, field.snakes, field.food, rules, field.random), .team = team};
}

Snake* eater_of(const Food& food, Field& field, const Rules& rules) {
  Snake* eater = nullptr;
  double nearest = reach_of(food, rules);
  for (int team = 0; team < rules.teams; ++team) {
    Snake& snake = field.snakes[team];
    const double gap = distance(snake.head(), food.at);
    if (!snake.alive || food.team.value_or(team) != team || gap > nearest) continue;
    if (eater != nullptr && gap == nearest && field.random.chance(0.5)) continue;
    eater = &snake;
    nearest = gap;
  }
  return eater;
}

void eat_food(Field& field, const Rules& rules) {
  for (Food& food : field.food) {
    ++food.age_ticks;
    if (Snake* eater = eater_of(food, field, rules)) {
      grow(*eater, rules);
      food = make_food(field, food.team, rules);
    }
  }
}

}  // namespace

Field make_field(std::uint64_t seed, const Rules& rules) {
  Field field{.random = Random{seed}};
  const Vec2 middle = rules.field / 2;
  if (rules.teams == 1) {
    field.snakes = {make_snake(middle, vector_of(Direction::right), rules)};
  } else {
    const Vec2 offset{rules.field.x / 4, 0};
    const Vec2 up = vector_of(Direction::up);
    field.snakes = {make_snake(middle - offset, up, rules), make_snake(middle + offset, up, rules)};
  }
  for (int index = 0; index < rules.team_food * rules.teams; ++index) {
    field.food.push_back(make_food(field, index % rules.teams, rules));
  }
  for (int index = 0; index < rules.common_food; ++index) field.food.push_back(make_food(field, std::nullopt, rules));
  return field;
}

void step(Field& field, const Tally& tally, const Rules& rules) {
  for (int team = 0; team < rules.teams; ++team) steer(field.snakes[team], pull_of(tally.teams[team]), rules);
  advance(field, rules);
}

void advance(Field& field, const Rules& rules) {
  for (Snake& snake : field.snakes) move(snake, rules);
  for (Snake& snake : field.snakes) collide(snake, rules);
  eat_food(field, rules);
}

bool is_finished(const Field& field) { return std::ranges::none_of(field.snakes, &Snake::alive); }

void describe(const Field& field, const Rules& rules, World& world) {
  world.field = rules.field;
  for (int team = 0; team < rules.teams; ++team) {
    const Snake& snake = field.snakes[team];
    world.snakes.push_back({.team = team,
                            .score = snake.score,
                            .alive = snake.alive,
                            .velocity = snake.motion.velocity(),
                            .links = snake.links});
  }
  world.food.reserve(field.food.size());
  for (const Food& food : field.food) world.food.push_back({food.at, reach_of(food, rules), food.team});
}

}  // namespace crowdsnake
