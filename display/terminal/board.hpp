#pragma once

#include "display/scene.hpp"
#include "display/terminal/sheet.hpp"

namespace crowdsnake::display {

struct Area {
  int left;
  int top;
  int columns;
  int rows;

  int middle_column() const { return left + columns / 2; }
  int middle_row() const { return top + rows / 2; }
};

Ink ink_of(const World& world, int team);

// Draws the field, with its border, as large as fits the room. Returns the area inside the border.
Area write_board(Sheet& sheet, Area room, const Scene& scene);

// Each team's count for each direction, in `rows_of_votes` rows.
void write_votes(Sheet& sheet, Area area, const Scene& scene);
int rows_of_votes(const World& world);

}  // namespace crowdsnake::display
