#pragma once

#include "shared/game/rules.hpp"

namespace crowdsnake {

// The scores that earn one, two and three stars. Empty where the rules have no goal.
std::vector<int> goal_for(const Rules& rules, int players);

// That the world's score has earned so far.
int stars_of(const World& world);

}  // namespace crowdsnake
