#pragma once

#include "display/window/look.hpp"

namespace crowdsnake::display {

// Along the top of the field, each under its team's score.
void draw_dash_meters(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world);

}  // namespace crowdsnake::display
