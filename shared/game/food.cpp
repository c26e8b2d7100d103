#include "shared/game/food.hpp"

#include <algorithm>
#include <limits>

#include "shared/game/starts.hpp"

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

// From which x to which the food may lie. Every team's stretch is equally wide.
std::pair<double, double> stretch_for(std::optional<int> team, const Rules& rules) {
  const double leftmost = rules.food_wall_distance;
  const double rightmost = rules.field.x - rules.food_wall_distance;
  if (!team || rules.teams == 1) return {leftmost, rightmost};

  const double span = rules.field.x * rules.team_food_span;
  const double rightward = (side_of(*team, rules.teams).x + 1) / 2;
  const auto mix = [rightward](double at_left, double at_right) {
    return at_left * (1 - rightward) + at_right * rightward;
  };
  return {mix(leftmost, rules.field.x - span), mix(span, rightmost)};
}

}  // namespace

double reach_of(const Food& food, const Rules& rules) {
  const double overdue = std::max(food.age_ticks * tick_seconds - rules.reach_wait_seconds, 0.0);
  return std::min(rules.first_reach + overdue * rules.reach_growth, rules.last_reach);
}

Vec2 find_food_spot(std::optional<int> team, std::span<const Snake> snakes, std::span<const Food> food,
                    const Rules& rules, Random& random) {
  const double margin = rules.food_wall_distance;
  const auto [left, right] = stretch_for(team, rules);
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
