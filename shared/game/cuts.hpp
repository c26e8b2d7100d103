#pragma once

#include "shared/game/snake.hpp"

namespace crowdsnake {

// How many links from the head cannot be cut.
int armour_of(const Snake& snake, const Rules& rules);

// A head that meets a rival's link behind its armour cuts it there, and the links that fall off become scraps.
void cut_snakes(Field& field, const Rules& rules);

}  // namespace crowdsnake
