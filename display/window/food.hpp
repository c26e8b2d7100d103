#pragma once

#include "display/window/look.hpp"

namespace crowdsnake::display {

// Of any kind, with its reach, its worth and the time that it has left.
void draw_food(Canvas& canvas, const Frame& frame, const World& world, const World::Food& food);

}  // namespace crowdsnake::display
