#pragma once

#include "display/window/look.hpp"

namespace crowdsnake::display {

// On the open field or on the grid, with all that its state adds: armour, dash, stun and peril.
void draw_snake(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world,
                const World::Snake& snake);

}  // namespace crowdsnake::display
