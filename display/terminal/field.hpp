#pragma once

#include "display/catalogue.hpp"
#include "display/terminal/board.hpp"

namespace crowdsnake::display {

// The open field with all that is on it, inside the border.
void write_field(Sheet& sheet, const Catalogue& words, Area area, const Scene& scene);

}  // namespace crowdsnake::display
