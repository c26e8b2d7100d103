#include "shared/game/rules.hpp"

namespace crowdsnake::modes {

// The old console Snake, until it dies or fills the board.
void grid(Rules& rules) {
  rules.round_ticks = std::nullopt;
  rules.common_food = 1;
  rules.merits = merits_of_surviving;
}

}  // namespace crowdsnake::modes
