#include "shared/game/bearings.hpp"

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

std::optional<Vec2> nearest_food(const World& world, int team, Vec2 from) {
  std::optional<Vec2> nearest;
  double least = endless;
  for (const World::Food& food : world.food) {
    if (!food.feeds(team)) continue;
    if (const double gap = distance(from, food.at); gap < least) {
      nearest = food.at;
      least = gap;
    }
  }
  return nearest;
}

std::optional<Vec2> gold_of(const World& world) {
  const auto gold = std::ranges::find(world.food, FoodKind::gold, &World::Food::kind);
  return gold == world.food.end() ? std::nullopt : std::optional{gold->at};
}

std::optional<Vec2> nearest_prey(const World& world, int team, Vec2 from) {
  std::optional<Vec2> nearest;
  double least = endless;
  for (const World::Snake& rival : world.snakes) {
    if (rival.team == team || !rival.armour) continue;
    for (std::size_t index = *rival.armour; index < rival.links.size(); ++index) {
      if (const double gap = distance(from, rival.links[index]); gap < least) {
        nearest = rival.links[index];
        least = gap;
      }
    }
  }
  return nearest;
}

Vec2 past_rocks(const World& world, Vec2 from, Vec2 way, double run) {
  constexpr double margin = 30;
  const Vec2 unit = unit_or(way, {});
  run = std::min(run, length(way));
  for (const Rock& rock : world.rocks) {
    const Vec2 offset = rock.at - from;
    const double gap = rock.radius + margin;
    const double ahead = dot(offset, unit);
    const double aside = cross(unit, offset);
    if (ahead <= 0 || ahead - rock.radius >= run || std::abs(aside) >= gap) continue;
    run = ahead - rock.radius;
    const double sine = std::min(gap / length(offset), 1.0);
    way = rotated(offset, std::sqrt(1 - sine * sine), aside > 0 ? -sine : sine);
  }
  return way;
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

}  // namespace crowdsnake
