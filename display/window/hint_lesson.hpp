#pragma once

#include "display/window/look.hpp"

namespace crowdsnake::display {

// The players' hints as a fan of thin arrows, their mean as a bold one, and the food straight up.
void draw_hint_lesson(Canvas& canvas, const Catalogue& words, const Hints& hints);

}  // namespace crowdsnake::display
