#include "shared/game/food.hpp"

#include <algorithm>
#include <limits>

namespace crowdsnake {
namespace {

constexpr int tries = 64;

// The smallest share of a required distance that the spot keeps: 1 or more where it is clear.
double clearance(Vec2 spot, std::span<const Snake> snakes, std::span<const Food> food, const Rules& rules) {
  double least = std::numeric_limits<double>::max();
  const auto keep_from = [&](Vec2 other, double gap) {
    if (gap > 0) least = std::min(least, distance(spot, other) / gap);
  };
  for (const Snake& snake : snakes) {
    keep_from(snake.head(), rules.food_head_distance);
    for (const Vec2 link : snake.links) keep_from(link, rules.food_body_distance);
  }
  for (const Food& other : food) keep_from(other.at, rules.food_food_distance);
  return least;
}

}  // namespace

double reach_of(const Food& food, const Rules& rules) {
  const double overdue = std::max(food.age_ticks * tick_seconds - rules.reach_wait_seconds, 0.0);
  return std::min(rules.first_reach + overdue * rules.reach_growth, rules.last_reach);
}

Vec2 find_food_spot(std::optional<int> team, std::span<const Snake> snakes, std::span<const Food> food,
                    const Rules& rules, Random& random) {
  const double margin = rules.food_wall_distance;
  const double side = rules.field.x * rules.team_food_span;
  const double left = team == 1 ? rules.field.x - side : margin;
  const double right = team == 0 ? side : rules.field.x - margin;
  Vec2 best;
  double best_clearance = -1;
  for (int attempt = 0; attempt < tries && best_clearance < 1; ++attempt) {
    const Vec2 spot{random.uniform(left, right), random.uniform(margin, rules.field.y - margin)};
    if (const double value = clearance(spot, snakes, food, rules); value > best_clearance) {
      best = spot;
      best_clearance = value;
    }
  }
  return best;
}

}  // namespace crowdsnake
