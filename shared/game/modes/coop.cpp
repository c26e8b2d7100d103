#include "shared/game/rules.hpp"

namespace crowdsnake::modes {

// One snake for the whole room, against the clock. Its numbers are the defaults, from which the other modes start.
void coop(Rules& /*rules*/) {}

}  // namespace crowdsnake::modes
