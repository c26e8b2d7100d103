#include "shared/game/hints.hpp"

namespace crowdsnake::modes {

// One snake, and one food that only the players' hints point to.
void fog(Rules& rules) {
  rules.fog = true;
  rules.steps.push_back(renew_hints);
  rules.merits = merits_of_seeking;
  rules.common_food = 1;
  // Wrong hints keep agreement low, and nobody can allow for their own delay by a food that they cannot see.
  rules.handling.floor = 160;
  rules.first_reach = 140;
  rules.last_reach = 200;
  rules.food_wall_distance = 120;
  rules.food_head_distance = 300;
  rules.food_head_limit = 420;
}

}  // namespace crowdsnake::modes
