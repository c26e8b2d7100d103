#pragma once

#include "display/catalogue.hpp"
#include "display/terminal/board.hpp"

namespace crowdsnake::display {

// The verdict, scores and agreement, in place of the field.
void write_results(Sheet& sheet, const Catalogue& words, Area area, const Scene& scene);

}  // namespace crowdsnake::display
