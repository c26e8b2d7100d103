#pragma once

#include <optional>
#include <vector>

#include "shared/base/vec2.hpp"

// Where the votes round the heads go, so that all are whole and every count can be read.
namespace crowdsnake::display {

struct Box {
  Vec2 low;
  Vec2 high;

  static Box around(Vec2 centre, Vec2 half_size) { return {centre - half_size, centre + half_size}; }

  Vec2 centre() const { return between(low, high, 0.5); }
  Box moved(Vec2 step) const { return {low + step, high + step}; }
  bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
};

struct Arrow {
  Vec2 from;
  Vec2 to;
  double width;

  Arrow moved(Vec2 step) const { return {from + step, to + step, width}; }
  Box bounds() const;
};

// One direction's arrow, with room for its count.
struct Spoke {
  Arrow arrow;
  std::optional<Box> label;
};

// The votes of one team.
struct Compass {
  Box head;
  std::vector<Spoke> spokes;
  std::optional<Arrow> pull;
};

// Takes each compass as it would lie in the open. Near a wall its spokes move inward together, which keeps their shape.
// A label that would then cover a head or another label takes the nearest free place.
std::vector<Compass> lay_out_votes(std::vector<Compass> compasses, const Box& field);

}  // namespace crowdsnake::display
