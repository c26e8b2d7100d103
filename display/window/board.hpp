#pragma once

#include "display/window/look.hpp"

namespace crowdsnake::display {

// The field with all that is on it.
void draw_board(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world, sf::Color border);

}  // namespace crowdsnake::display
