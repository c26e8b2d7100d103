#include "shared/game/rules.hpp"

namespace crowdsnake::modes {

// One snake for the whole room, against the clock and for stars.
void coop(Rules& rules) {
  if (rules.version == 1) return;
  rules.stars = true;
}

}  // namespace crowdsnake::modes
