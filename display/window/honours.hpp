#pragma once

#include "display/window/look.hpp"

// The players who are named after a round. Each draws nothing while the world has no honours.
namespace crowdsnake::display {

bool names_players(const World& world);

// The best players above the awards, one to a row.
void draw_honour_rows(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world);

// The same in a narrow column, with each award above its name.
void draw_honour_column(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world);

}  // namespace crowdsnake::display
