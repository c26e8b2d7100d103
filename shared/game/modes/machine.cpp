#include "shared/game/rules.hpp"

namespace crowdsnake::modes {

// The room's snake and the computer's race for the same food.
void machine(Rules& rules) {
  rules.common_food = 4;
  rules.food_food_distance = 100;
}

}  // namespace crowdsnake::modes
