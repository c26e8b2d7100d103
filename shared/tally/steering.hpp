#pragma once

#include "shared/base/vec2.hpp"

namespace crowdsnake {

// How a head answers its team's pull, in pixels and seconds.
struct Handling {
  double floor = 100;
  double cap = 240;
  double acceleration = 400;
  double turn_radius = 24;
};

struct Motion {
  Vec2 heading{1, 0};
  double speed = 0;
  int u_turn_side = 0;  // +1 clockwise and -1 anticlockwise while turning round, else 0

  Vec2 velocity() const { return heading * speed; }
  bool operator==(const Motion&) const = default;
};

void adjust_speed(Motion& motion, double agreement, const Handling& handling, double seconds);

// Turns toward `wish`, of any length; a zero wish keeps the heading. A U-turn goes to the side of `to_middle`.
void turn_toward(Motion& motion, Vec2 wish, Vec2 to_middle, const Handling& handling, double seconds);

}  // namespace crowdsnake
