#include "shared/game/stars.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

// Of the usual food, for each star.
constexpr std::array shares{0.55, 0.8, 1.05};

}  // namespace

std::vector<int> goal_for(const Rules& rules, int players) {
  if (!rules.usual_food || !rules.round_ticks) return {};
  const double a_minute = rules.usual_food->at(std::max(players, 1));
  const double usual = a_minute * *rules.round_ticks * tick_seconds / 60;
  std::vector<int> goal;
  int food = 0;
  for (const double share : shares) {
    food = std::max(static_cast<int>(usual * share), food + 1);
    goal.push_back(food * rules.food_worth);
  }
  return goal;
}

int stars_of(const World& world) {
  if (world.snakes.empty()) return 0;
  const auto is_met = [&](int score) { return world.snakes.front().score >= score; };
  return static_cast<int>(std::min(std::ranges::count_if(world.goal, is_met), std::ssize(shares)));
}

}  // namespace crowdsnake
