#pragma once

#include "shared/game/rules.hpp"

namespace crowdsnake {

struct Start {
  Vec2 head;
  Vec2 heading;
};

// Which way a team's side of the field lies from the middle. The sides are evenly spaced, clockwise from the left.
Vec2 side_of(int team, int teams);

// A lone snake starts in the middle, and teams halfway to their sides.
Start start_of(int team, const Rules& rules);

}  // namespace crowdsnake
