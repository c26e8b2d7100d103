#include "shared/crowd/sight.hpp"

#include <algorithm>
#include <limits>

#include "shared/game/rules.hpp"

namespace crowdsnake {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

double run_to_edge(double position, double step, double low, double high) {
  if (step == 0) return endless;
  return std::max(((step > 0 ? high : low) - position) / step, 0.0);
}

}  // namespace

const World::Snake* snake_of(const World& world, int team) {
  if (world.snakes.empty()) return nullptr;
  const World::Snake& snake = world.snakes[std::min<std::size_t>(team, world.snakes.size() - 1)];
  return snake.links.empty() ? nullptr : &snake;
}

Vec2 target_for(const World& world, int team, Vec2 from) {
  const auto corner = world.tick / (std::int64_t{3} * ticks_per_second) + std::int64_t{2} * team;
  const Vec2 way = vector_of(all_directions[(2 * corner + 1) % all_directions.size()]) * 0.4;
  Vec2 target{world.field.x * (0.5 + way.x), world.field.y * (0.5 + way.y)};
  double nearest = endless;
  for (const World::Food& food : world.food) {
    if (const double gap = distance(from, food.at); food.feeds(team) && gap < nearest) {
      target = food.at;
      nearest = gap;
    }
  }
  return target;
}

Vec2 toward_nearest_wall(const World& world, Vec2 from) {
  const Vec2 offset = from - world.field / 2;
  const bool side_is_nearer = world.field.x / 2 - std::abs(offset.x) < world.field.y / 2 - std::abs(offset.y);
  return side_is_nearer ? Vec2{std::copysign(1.0, offset.x), 0} : Vec2{0, std::copysign(1.0, offset.y)};
}

double free_run(const World& world, const World::Snake& snake, Vec2 from, Vec2 way) {
  static const Rules rules;
  const bool grid = world.cells;
  const double low = grid ? 0 : rules.link_radius;
  const Vec2 high = world.field - (grid ? Vec2{1, 1} : Vec2{low, low});
  double run = std::min(run_to_edge(from.x, way.x, low, high.x), run_to_edge(from.y, way.y, low, high.y));

  const double width = grid ? 0.5 : rules.bite_distance;
  const double stop_short = grid ? 1 : rules.bite_distance;
  for (std::size_t index = grid ? 1 : rules.safe_links + 1; index < snake.links.size(); ++index) {
    const Vec2 offset = snake.links[index] - from;
    const double ahead = dot(offset, way);
    if (ahead > 0 && std::abs(cross(way, offset)) < width) run = std::min(run, std::max(ahead - stop_short, 0.0));
  }
  return run;
}

Direction nearest_direction(Vec2 way) {
  return std::ranges::max(all_directions, {}, [way](Direction direction) { return dot(vector_of(direction), way); });
}

}  // namespace crowdsnake
