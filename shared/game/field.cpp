#include "shared/game/field.hpp"

#include <algorithm>

#include "shared/game/starts.hpp"

namespace crowdsnake {
namespace {

Food make_food(Field& field, std::optional<int> team, const Rules& rules) {
  return {.at = find_food_spot(team, field.snakes, field.food, rules, field.random), .team = team};
}

Snake* eater_of(const Food& food, Field& field, const Rules& rules) {
  Snake* eater = nullptr;
  double nearest = reach_of(food, rules);
  int equally_near = 0;
  for (int team = 0; team < rules.teams; ++team) {
    Snake& snake = field.snakes[team];
    const double gap = distance(snake.head(), food.at);
    if (!snake.alive || food.team.value_or(team) != team || gap > nearest) continue;
    equally_near = gap == nearest ? equally_near + 1 : 1;
    // This gives each of the heads that are equally near the same chance.
    if (equally_near > 1 && field.random.chance(1 - 1.0 / equally_near)) continue;
    eater = &snake;
    nearest = gap;
  }
  return eater;
}

}  // namespace

Field make_field(std::uint64_t seed, const Rules& rules) {
  Field field{.random = Random{seed}};
  for (int team = 0; team < rules.teams; ++team) {
    const Start start = start_of(team, rules);
    field.snakes.push_back(make_snake(start.head, start.heading, rules));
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
  for (const TickStep take_step : rules.steps) take_step(field, rules);
}

void move_snakes(Field& field, const Rules& rules) {
  for (Snake& snake : field.snakes) {
    if (snake.alive) move(snake, rules);
  }
}

void collide_snakes(Field& field, const Rules& rules) {
  for (Snake& snake : field.snakes) {
    if (snake.alive) collide(snake, rules);
  }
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
