#pragma once

#include "shared/game/snake.hpp"

namespace crowdsnake {

struct Food {
  Vec2 at{};
  std::optional<int> team{};  // none where any snake may eat it
  int age_ticks = 0;
  FoodKind kind = FoodKind::plain;
  int worth = 1;
  std::optional<int> life_ticks{};  // none for food that waits, and is replaced when it is eaten
};

// Grows as the food waits, because a lagging crowd would otherwise circle it for ever.
double reach_of(const Food& food, const Rules& rules);

// A spot clear of walls, heads, bodies, rocks and other food or, on a crowded field, the best one tried. With two
// teams, each one's food lies on its own side, which keeps the snakes apart.
Vec2 find_food_spot(std::optional<int> team, Field& field, const Rules& rules);

}  // namespace crowdsnake
