#include "shared/crowd/sight.hpp"

#include <algorithm>

namespace crowdsnake {

const World::Snake* snake_of(const World& world, int team) {
  if (world.snakes.empty()) return nullptr;
  const World::Snake& snake = world.snakes[std::min<std::size_t>(team, world.snakes.size() - 1)];
  return snake.links.empty() ? nullptr : &snake;
}

Vec2 target_for(const World& world, int team, Vec2 from) {
  if (const std::optional<Vec2> food = nearest_food(world, team, from)) return *food;
  const auto corner = world.tick / (std::int64_t{3} * ticks_per_second) + std::int64_t{2} * team;
  const Vec2 way = vector_of(all_directions[(2 * corner + 1) % all_directions.size()]) * 0.4;
  return {world.field.x * (0.5 + way.x), world.field.y * (0.5 + way.y)};
}

Vec2 toward_nearest_wall(const World& world, Vec2 from) {
  const Vec2 offset = from - world.field / 2;
  const bool side_is_nearer = world.field.x / 2 - std::abs(offset.x) < world.field.y / 2 - std::abs(offset.y);
  return side_is_nearer ? Vec2{std::copysign(1.0, offset.x), 0} : Vec2{0, std::copysign(1.0, offset.y)};
}

Direction nearest_direction(Vec2 way) {
  return std::ranges::max(all_directions, {}, [way](Direction direction) { return dot(vector_of(direction), way); });
}

}  // namespace crowdsnake
