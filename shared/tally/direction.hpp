#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "shared/base/vec2.hpp"
#include "shared/input/buttons.hpp"

namespace crowdsnake {

enum class Direction : std::uint8_t { up, up_right, right, down_right, down, down_left, left, up_left };

inline constexpr std::array all_directions{Direction::up,         Direction::up_right, Direction::right,
                                           Direction::down_right, Direction::down,     Direction::down_left,
                                           Direction::left,       Direction::up_left};

// By up to a full turn either way.
constexpr Direction turned(Direction direction, int clockwise_eighths) {
  constexpr int eighths = all_directions.size();
  return static_cast<Direction>((static_cast<int>(direction) + clockwise_eighths + eighths) % eighths);
}

// Opposite buttons cancel, which may leave no direction.
std::optional<Direction> direction_of(Buttons buttons);

Buttons buttons_of(Direction direction);

// Of length 1, for diagonals too.
Vec2 vector_of(Direction direction);

}  // namespace crowdsnake
