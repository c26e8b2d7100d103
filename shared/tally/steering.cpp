#include "shared/tally/steering.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

constexpr double cos_10_degrees = 0.984807753012208;

int side_of(Vec2 heading, Vec2 other) { return cross(heading, other) >= 0 ? 1 : -1; }

}  // namespace

void adjust_speed(Motion& motion, double agreement, const Handling& handling, double seconds) {
  const double target = handling.floor + (handling.cap - handling.floor) * std::min(agreement, 1.0);
  const double most = handling.acceleration * seconds;
  motion.speed = std::clamp(target, motion.speed - most, motion.speed + most);
}

void turn_toward(Motion& motion, Vec2 wish, Vec2 to_middle, const Handling& handling, double seconds) {
  const Vec2 goal = unit_or(wish, motion.heading);
  const double alignment = dot(motion.heading, goal);

  // A wish near straight behind jitters from side to side, so one side is chosen and kept until the wish is ahead.
  if (alignment >= 0) {
    motion.u_turn_side = 0;
  } else if (motion.u_turn_side == 0 && alignment <= -cos_10_degrees) {
    motion.u_turn_side = side_of(motion.heading, to_middle);
  }

  // One tick's path is a chord of the tightest circle. That gives the angle without trigonometry, whose last bit
  // differs between systems.
  const double half_sine = std::min(motion.speed * seconds / (2 * handling.turn_radius), 0.5);
  const double cosine = 1 - 2 * half_sine * half_sine;
  const double sine = 2 * half_sine * std::sqrt(1 - half_sine * half_sine);
  if (alignment >= cosine) {
    motion.heading = goal;
    return;
  }
  const int side = motion.u_turn_side != 0 ? motion.u_turn_side : side_of(motion.heading, goal);
  motion.heading = unit_or(rotated(motion.heading, cosine, sine * side), goal);
}

}  // namespace crowdsnake
