#pragma once

#include "display/window/look.hpp"

namespace crowdsnake::display {

// Banks of fog that drift over the field, and where to look instead. It depends on the tick alone, so it can give
// nothing away.
void draw_fog(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world);

}  // namespace crowdsnake::display
