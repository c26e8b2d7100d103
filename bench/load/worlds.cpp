#include "bench/load/worlds.hpp"

#include <algorithm>
#include <cmath>

#include "shared/game/hints.hpp"
#include "shared/game/round.hpp"

namespace crowdsnake::bench {

World world_in_mid_round(const Settings& settings) {
  World world = Round{settings}.world();
  world.resting_off = true;
  for (World::Snake& snake : world.snakes) snake.links.resize(25, {1234.5, 678.9});
  return world;
}

int feed(World& world, int frame) {
  constexpr int frames_per_meal = 90;
  int sum = 0;
  for (World::Snake& snake : world.snakes) {
    snake.score = (frame + frames_per_meal * snake.team / world.team_count()) / frames_per_meal;
    sum += snake.score;
  }
  return sum;
}

bool stir(World& world, int frame) {
  if (world.secret) {
    world.secret->salt = world.snakes[0].score;
    world.snakes[0].links[0] = world.secret->food + vector_of_bearing(6 * frame) * 200;
  }
  for (World::Snake& snake : world.snakes) {
    if (!snake.dash) continue;
    const double seconds = (frame + 41 * snake.team) % 330 / 30.0;
    const bool dashes = seconds >= 9.5;
    snake.dash = Dash{.charge = dashes ? 0 : std::min(seconds / 8, 1.0), .cheer = frame % 9 / 10.0, .on = dashes};
  }
  return world.secret || world.snakes[0].dash;
}

void wind(World& world, int frame) {
  for (World::Snake& snake : world.snakes) {
    double turn = frame * 0.01 + 3 * snake.team;
    for (Vec2& link : snake.links) {
      link = world.field / 2 + Vec2{700 * std::cos(turn), 380 * std::sin(2 * turn)};
      turn -= 24 / length({700 * std::sin(turn), 760 * std::cos(2 * turn)});
    }
  }
}

void put_food_above_heads(World& world) {
  for (World::Food& food : world.food) food.at = world.snakes.at(food.team.value_or(0)).links.front() - Vec2{0, 60};
}

}  // namespace crowdsnake::bench
