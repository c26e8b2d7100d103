#include "shared/crowd/seek.hpp"

#include <algorithm>
#include <tuple>

#include "shared/game/hints.hpp"

namespace crowdsnake {

Direction seek(const World& world, const World::Snake& snake, std::optional<int> hint) {
  const Vec2 head = snake.links.front();
  const Vec2 to_food =
      hint ? vector_of_bearing(*hint) * length(world.field) : target_for(world, snake.team, head) - head;
  const Vec2 wish = past_rocks(world, head, to_food, length(snake.velocity));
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
