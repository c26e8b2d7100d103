#pragma once

#include "display/catalogue.hpp"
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

inline constexpr char32_t machine_emblem = U'■';

Ink ink_of(const World& world, int team);

// The same, but for the machine's snake, whose number may also be that of some players' team.
Ink ink_of_snake(const World& world, int team);

// "★★☆".
std::string stars_text(int earned);

// Draws the field, with its border, as large as fits the room. Returns the area inside the border.
Area write_board(Sheet& sheet, const Catalogue& words, Area room, const Scene& scene);

// Each team's count for each direction, in `rows_of_votes` rows.
void write_votes(Sheet& sheet, const Catalogue& words, Area area, const Scene& scene);
int rows_of_votes(const World& world);

}  // namespace crowdsnake::display
