#include "display/window/vote_layout.hpp"

#include <algorithm>
#include <numbers>

namespace crowdsnake::display {
namespace {

// Fine enough that a label seems to slide round another.
constexpr double search_step = 6;
constexpr int search_directions = 24;

Box joined(const Box& a, const Box& b) {
  return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
          {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

// The shortest step that brings the box into the field.
Vec2 step_into(const Box& field, const Box& box) {
  const Vec2 least = field.low - box.low;
  const Vec2 most = field.high - box.high;
  return {std::max(least.x, std::min(most.x, 0.0)), std::max(least.y, std::min(most.y, 0.0))};
}

void move_into(const Box& field, std::vector<Spoke>& spokes) {
  if (spokes.empty()) return;
  Box bounds = spokes.front().arrow.bounds();
  for (const Spoke& spoke : spokes) {
    bounds = joined(bounds, spoke.arrow.bounds());
    if (spoke.label) bounds = joined(bounds, *spoke.label);
  }
  const Vec2 step = step_into(field, bounds);
  for (Spoke& spoke : spokes) {
    spoke.arrow = spoke.arrow.moved(step);
    if (spoke.label) spoke.label = spoke.label->moved(step);
  }
}

std::optional<Box> nearest_free_place(const Box& wanted, const Box& field, const std::vector<Box>& taken) {
  const int rings = static_cast<int>(distance(field.low, field.high) / search_step);
  for (int ring = 0; ring < rings; ++ring) {
    for (int direction = 0; direction < search_directions; ++direction) {
      const double angle = 2 * std::numbers::pi * direction / search_directions;
      const Box tried = wanted.moved(Vec2{std::cos(angle), std::sin(angle)} * (ring * search_step));
      const Box place = tried.moved(step_into(field, tried));
      if (std::ranges::none_of(taken, [&](const Box& other) { return place.overlaps(other); })) return place;
    }
  }
  return std::nullopt;
}

}  // namespace

Box Arrow::bounds() const {
  // The barbs stand out by less than this.
  const Vec2 margin = Vec2{width, width} * 1.4;
  return joined(Box::around(from, margin), Box::around(to, margin));
}

std::vector<Compass> lay_out_votes(std::vector<Compass> compasses, const Box& field) {
  std::vector<Box> taken;
  for (Compass& compass : compasses) {
    move_into(field, compass.spokes);
    if (compass.pull) compass.pull = compass.pull->moved(step_into(field, compass.pull->bounds()));
    taken.push_back(compass.head);
  }
  for (Compass& compass : compasses) {
    for (Spoke& spoke : compass.spokes) {
      if (spoke.label) spoke.label = nearest_free_place(*spoke.label, field, taken);
      if (spoke.label) taken.push_back(*spoke.label);
    }
  }
  return compasses;
}

}  // namespace crowdsnake::display
