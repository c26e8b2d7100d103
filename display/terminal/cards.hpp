#pragma once

#include "display/catalogue.hpp"
#include "display/terminal/board.hpp"

namespace crowdsnake::display {

// A match's title card, standings or podium, on the whole sheet.
void write_card(Sheet& sheet, const Catalogue& words, const Scene& scene, const MatchState& match);

// One row for the best players, and one for each award. Nothing while the world has no honours.
void write_honours(Sheet& sheet, const Catalogue& words, int middle, int top, const World& world);
int rows_of_honours(const World& world);

}  // namespace crowdsnake::display
