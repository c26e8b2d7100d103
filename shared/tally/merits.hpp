#pragma once

#include "shared/base/time.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// How good a vote for each direction is, from −1 to 1.
struct TeamMerits {
  std::array<float, all_directions.size()> ways{};
  int meals = 0;  // so far. With each, the way to the food changes, and the race to turn begins.

  float& operator[](Direction direction) { return ways[static_cast<std::size_t>(direction)]; }
  float operator[](Direction direction) const { return ways[static_cast<std::size_t>(direction)]; }
};

// Of one world.
struct Merits {
  std::array<TeamMerits, max_teams> teams{};
  Duration delay{};  // after which the players see it
};

}  // namespace crowdsnake
