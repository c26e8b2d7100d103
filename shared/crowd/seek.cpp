#include "shared/crowd/seek.hpp"

#include <algorithm>
#include <tuple>

namespace crowdsnake {

Direction seek(const World& world, const World::Snake& snake) {
  const Vec2 head = snake.links.front();
  const Vec2 wish = target_for(world, snake.team, head) - head;
  if (!world.deadly) return nearest_direction(wish);

  const bool grid = world.cells;
  const Vec2 heading = unit_or(snake.velocity, {1, 0});
  const double enough = grid ? 1 : 110;
  return std::ranges::max(all_directions, {}, [&](Direction direction) {
    const Vec2 way = vector_of(direction);
    const bool possible = dot(way, heading) > -0.5 && (!grid || way.x == 0 || way.y == 0);
    return std::tuple{possible, std::min(free_run(world, snake, head, way), enough), dot(way, wish)};
  });
}

}  // namespace crowdsnake
