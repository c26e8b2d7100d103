#include "shared/game/hints.hpp"

namespace crowdsnake::modes {

// One snake, and one food that only the players' hints point to.
void fog(Rules& rules) {
  rules.fog = true;
  rules.steps.push_back(renew_hints);
  rules.merits = merits_of_seeking;
  rules.common_food = 1;
  rules.food_head_limit = 450;
}

}  // namespace crowdsnake::modes
