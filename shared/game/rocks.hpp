#pragma once

#include "shared/game/rules.hpp"

namespace crowdsnake {

// Clear of the snakes, the walls and each other, so that there is a way round each.
void place_rocks(Field& field, const Rules& rules);

// No link lies in a rock, and a head that runs into one is stunned.
void hit_rocks(Field& field, const Rules& rules);

}  // namespace crowdsnake
