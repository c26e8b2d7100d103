#include "shared/game/food.hpp"

#include <algorithm>
#include <limits>

#include "shared/game/field.hpp"

namespace crowdsnake {
namespace {

constexpr int tries = 64;

// The smallest share of a required distance that the spot keeps: 1 or more where it is clear.
double clearance(Vec2 spot, std::optional<int> team, const Field& field, const Rules& rules) {
  double least = std::numeric_limits<double>::max();
  const auto keep_from = [&](Vec2 other, double gap) {
    if (gap > 0) least = std::min(least, distance(spot, other) / gap);
  };
  const double rival_distance = rules.food_rival_distance.value_or(rules.food_head_distance);
  for (int index = 0; index < std::ssize(field.snakes); ++index) {
    const Snake& snake = field.snakes[index];
    keep_from(snake.head(), index == team ? rules.food_head_distance : rival_distance);
    if (rules.food_head_limit) least = std::min(least, *rules.food_head_limit / distance(spot, snake.head()));
    for (const Vec2 link : snake.links) keep_from(link, rules.food_body_distance);
  }
  for (const Food& other : field.food) keep_from(other.at, rules.food_food_distance);
  for (const Rock& rock : field.rocks) keep_from(rock.at, rock.radius + rules.food_body_distance);
  return least;
}

// From which x to which the food may lie. Two teams have a side each. Of more, those in the middle would lose, so
// they all share the field.
std::pair<double, double> stretch_for(std::optional<int> team, const Rules& rules) {
  const double leftmost = rules.food_wall_distance;
  const double rightmost = rules.field.x - rules.food_wall_distance;
  if (!team || rules.teams != 2) return {leftmost, rightmost};

  const double span = rules.field.x * rules.team_food_span;
  if (*team == 0) return {leftmost, span};
  return {rules.field.x - span, rightmost};
}

}  // namespace

double reach_of(const Food& food, const Rules& rules) {
  if (food.kind == FoodKind::scrap && rules.cuts) return rules.cuts->scrap_reach;
  if (food.kind == FoodKind::gold) return rules.first_reach;
  const double overdue = std::max(food.age_ticks * tick_seconds - rules.reach_wait_seconds, 0.0);
  return std::min(rules.first_reach + overdue * rules.reach_growth, rules.last_reach);
}

Vec2 find_food_spot(std::optional<int> team, Field& field, const Rules& rules) {
  Random& random = field.random;
  const double margin = rules.food_wall_distance;
  const auto [left, right] = stretch_for(team, rules);
  Vec2 best;
  double best_clearance = -1;
  for (int attempt = 0; attempt < tries && best_clearance < 1; ++attempt) {
    const Vec2 spot{random.uniform(left, right), random.uniform(margin, rules.field.y - margin)};
    if (const double value = clearance(spot, team, field, rules); value > best_clearance) {
      best = spot;
      best_clearance = value;
    }
  }
  return best;
}

}  // namespace crowdsnake
