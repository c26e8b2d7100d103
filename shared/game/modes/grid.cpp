#include "shared/game/rules.hpp"

namespace crowdsnake::modes {

// The old console Snake, until it dies or fills the board.
void grid(Rules& rules) {
  rules.round_ticks = std::nullopt;
  rules.common_food = 1;
  rules.merits = merits_of_surviving;
  if (rules.version == 1) return;
  // A room is a move or two late, so it needs time at a wall, and cannot hit a single cell.
  rules.blocked_moves = 3;
  rules.food_wall_cells = 2;
  rules.food_cell_reach = 1;
}

}  // namespace crowdsnake::modes
