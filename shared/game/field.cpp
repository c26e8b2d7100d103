#include "shared/game/field.hpp"

#include <algorithm>

#include "shared/game/cuts.hpp"
#include "shared/game/hints.hpp"
#include "shared/game/rocks.hpp"
#include "shared/game/starts.hpp"

namespace crowdsnake {
namespace {

Food make_food(Field& field, std::optional<int> team, const Rules& rules) {
  return {.at = find_food_spot(team, field, rules), .team = team, .worth = rules.food_worth};
}

Snake* eater_of(const Food& food, Field& field, const Rules& rules) {
  if (food.kind == FoodKind::scrap && rules.cuts && food.age_ticks < rules.cuts->scrap_landing_ticks) return nullptr;
  Snake* eater = nullptr;
  double nearest = reach_of(food, rules);
  int equally_near = 0;
  for (int team = 0; team < rules.snakes(); ++team) {
    Snake& snake = field.snakes[team];
    const double gap = distance(snake.head(), food.at) - extra_reach_of(snake.dash, rules);
    if (!snake.alive || food.team.value_or(team) != team || gap > nearest) continue;
    equally_near = gap == nearest ? equally_near + 1 : 1;
    // This gives each of the heads that are equally near the same chance.
    if (equally_near > 1 && field.random.chance(1 - 1.0 / equally_near)) continue;
    eater = &snake;
    nearest = gap;
  }
  return eater;
}

World::Snake describe_snake(const Snake& snake, int team, const Rules& rules) {
  World::Snake shown{.team = team,
                     .score = snake.score,
                     .alive = snake.alive,
                     .velocity = snake.motion.velocity(),
                     .links = snake.links,
                     .machine = team == rules.teams,
                     .stunned = snake.stun_ticks > 0};
  if (rules.deadly) shown.peril = static_cast<double>(snake.wall_ticks) / rules.wall_death_ticks;
  if (rules.cuts) shown.armour = armour_of(snake, rules);
  if (rules.dash) shown.dash = describe(snake.dash, *rules.dash);
  return shown;
}

World::Food describe_food(const Food& food, const Rules& rules) {
  World::Food shown{food.at, reach_of(food, rules), food.team, food.kind, food.worth};
  if (food.life_ticks) shown.life = 1 - static_cast<double>(food.age_ticks) / *food.life_ticks;
  return shown;
}

}  // namespace

Field make_field(std::uint64_t seed, const Rules& rules) {
  Field field{.random = Random{seed}};
  for (int team = 0; team < rules.snakes(); ++team) {
    const Start start = start_of(team, rules);
    field.snakes.push_back(make_snake(start.head, start.heading, rules));
  }
  if (rules.twists.contains(Twist::rocks)) place_rocks(field, rules);
  for (int index = 0; index < rules.team_food * rules.teams; ++index) {
    field.food.push_back(make_food(field, index % rules.teams, rules));
  }
  for (int index = 0; index < rules.common_food; ++index) field.food.push_back(make_food(field, std::nullopt, rules));
  if (rules.fog) renew_hints(field, rules);
  return field;
}

void step(Field& field, const Tally& tally, const Rules& rules) {
  for (int team = 0; team < rules.teams; ++team) {
    Snake& snake = field.snakes[team];
    const TeamTally& votes = tally.teams[team];
    snake.turnout.add(votes);
    if (rules.dash) take_cheers(snake.dash, votes.action, snake.turnout.majority(), *rules.dash);
    steer(snake, pull_of(votes), rules);
  }
  if (rules.machine) steer(field.snakes.back(), play_machine(field, rules), rules);
  advance(field, rules);
}

void advance(Field& field, const Rules& rules) {
  ++field.ticks;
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
    Snake* eater = eater_of(food, field, rules);
    if (eater == nullptr) continue;
    grow(*eater, food.worth, rules);
    if (food.life_ticks) {
      food.age_ticks = *food.life_ticks;
    } else {
      food = make_food(field, food.team, rules);
    }
  }
  std::erase_if(field.food, [](const Food& food) { return food.age_ticks == food.life_ticks; });
}

bool is_finished(const Field& field) { return std::ranges::none_of(field.snakes, &Snake::alive); }

void describe(const Field& field, const Rules& rules, World& world) {
  world.field = rules.field;
  world.rocks = field.rocks;
  world.level = rules.machine;
  world.fog = rules.fog;
  for (int team = 0; team < rules.snakes(); ++team) {
    world.snakes.push_back(describe_snake(field.snakes[team], team, rules));
  }
  if (rules.fog && !field.food.empty()) world.secret = {field.food.front().at, field.hint_salt};
  if (rules.fog && world.phase != Phase::results) return;
  world.food.reserve(field.food.size());
  for (const Food& food : field.food) world.food.push_back(describe_food(food, rules));
}

}  // namespace crowdsnake
