#pragma once

#include "bots/arena/game.hpp"

namespace crowdsnake::bots {

// The games of one seed, each as its bots by team. In each of these, every bot has every side equally often.
using Seatings = std::vector<std::vector<int>>;

// Each pair meets twice in a row, with sides swapped.
Seatings round_robin(int bots);

// All play at once, and move on by one side from game to game.
Seatings rotations(int bots);

// For a game with one team: all play it, each alone.
Seatings each_alone(int bots);

// Plays all seatings on one seed, then on the next, and so on.
struct Schedule {
  std::uint64_t first_seed = 0;
  Seatings seatings{};
  int games = 0;
  bool shuffled = false;  // the bots swap their places anew for each seed, so that none keeps its neighbours

  int games_per_seed() const { return static_cast<int>(seatings.size()); }
  Fixture fixture(int game) const;
};

}  // namespace crowdsnake::bots
