#pragma once

#include "shared/game/rules.hpp"

namespace crowdsnake {

struct Start {
  Vec2 head;
  Vec2 heading;
};

// A lone snake starts in the middle, and teams halfway to the walls: evenly spaced, clockwise from the left.
Start start_of(int team, const Rules& rules);

}  // namespace crowdsnake
