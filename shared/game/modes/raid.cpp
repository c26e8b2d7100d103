#include "shared/game/cuts.hpp"

namespace crowdsnake::modes {

// A snake for each team, and the longest wins. They cut each other, and dash when their team cheers.
void raid(Rules& rules) {
  rules.cuts = CutRules{};
  rules.dash = DashRules{};
  rules.steps = {move_snakes, eat_food, cut_snakes};
  rules.common_food = rules.teams + 2;
  rules.food_wall_distance = 150;
  rules.food_food_distance = 100;
}

}  // namespace crowdsnake::modes
