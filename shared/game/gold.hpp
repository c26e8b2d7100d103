#pragma once

#include "shared/game/rules.hpp"

namespace crowdsnake {

// Now and then puts golden food far from all heads, for little more time than the way there takes.
void offer_gold(Field& field, const Rules& rules);

}  // namespace crowdsnake
