#pragma once

#include <deque>

#include "shared/base/random.hpp"
#include "shared/game/rules.hpp"
#include "shared/game/world.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// The old console Snake. Its points are whole cells.
struct Grid {
  static constexpr int columns = 32;
  static constexpr int rows = 18;
  static constexpr std::size_t cell_count = std::size_t{columns} * rows;

  Random random;
  std::deque<Vec2> links{};  // the head first
  Direction heading = Direction::right;
  std::optional<Vec2> food{};
  bool alive = true;
  int blocked_moves = 0;  // in a row
  int score = 0;
  int waited = 0;  // since the last move, in sixtieths of a millisecond, so that a tick is a whole number of them
};

Grid make_grid(std::uint64_t seed, const Rules& rules);

// The direction with the most votes that is not a reversal. A diagonal counts half for each side, and a tie keeps the
// heading.
Direction crowd_turn(const TeamTally& team, Direction heading);

// Moves one cell, or waits where the way is blocked. A reversal is ignored.
void move(Grid& grid, Direction turn, const Rules& rules);

void step(Grid& grid, const Tally& tally, const Rules& rules);

bool is_finished(const Grid& grid);

// Fills in the world's size, snake and food.
void describe(const Grid& grid, const Rules& rules, World& world);

enum class Cell : std::uint8_t { empty, food, body, head };
using Cells = std::array<std::array<Cell, Grid::columns>, Grid::rows>;

// What views draw of a world of cells.
Cells cells_of(const World& world);

}  // namespace crowdsnake
