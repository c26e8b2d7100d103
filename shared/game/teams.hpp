#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace crowdsnake {

// A disc where it is one number, its radius. Otherwise the x and y of each corner of a polygon, clockwise, all of which
// can be seen from their mean. Up is where the snake heads.
using Figure = std::vector<int>;

// A row of `teams.json`, which the pages get too. Teams differ in more than colour, for those who cannot tell colours
// apart and for washed-out projectors.
struct TeamLook {
  struct Terminal {
    char32_t link;
    short colour;        // of 256
    short basic_colour;  // of 8
  };

  std::string_view name;
  std::uint32_t colour;         // 0xRRGGBB
  char32_t emblem;              // the shape as a character
  Figure shape;                 // of the head and the food, in percent of their radius
  std::vector<Figure> pattern;  // on each link, in percent of the body's width
  Terminal terminal;
};

// For a team from 0 up to but not including `max_teams`.
const TeamLook& look_of(int team);

}  // namespace crowdsnake
