#include "shared/game/rules.hpp"

namespace crowdsnake::modes {

// One snake on the open field, until it dies.
void classic(Rules& rules) {
  rules.round_ticks = std::nullopt;
  rules.handling.cap = 180;
  rules.handling.turn_radius = 40;  // a tighter one makes the snake bite itself more often
  rules.start_links = 1;
  rules.common_food = 1;
  rules.merits = merits_of_surviving;
}

}  // namespace crowdsnake::modes
