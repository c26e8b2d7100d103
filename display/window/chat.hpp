#pragma once

#include "display/catalogue.hpp"
#include "display/window/look.hpp"

// Tells a stream's viewers what to type.
namespace crowdsnake::display {

// In place of the lobby's hidden QR code.
void draw_chat_panel(Canvas& canvas, const Catalogue& words, const Frame& frame);

// On a title card, and at the foot of the field until the results.
void draw_chat_lines(Canvas& canvas, const Catalogue& words, const World& world);

}  // namespace crowdsnake::display
