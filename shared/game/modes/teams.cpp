#include "shared/game/rules.hpp"

namespace crowdsnake::modes {

// A snake for each team, with food of its own and one that they race for.
void teams(Rules& rules) {
  rules.common_food = 1;
  rules.team_food = 2;
  // Long runs reward the team that agrees, where short ones are luck. They leave few spots, so food would pile up.
  rules.food_wall_distance = 150;
  rules.food_head_distance = 500;
  rules.food_food_distance = 100;
  // No spot is far from many heads, so their food would gather in the corners.
  if (rules.teams > 2) rules.food_rival_distance = 150;
}

}  // namespace crowdsnake::modes
