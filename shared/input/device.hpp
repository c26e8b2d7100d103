#pragma once

#include <cstddef>

#include "shared/input/buttons.hpp"

// The things on the host's desk that have buttons. Gamepads follow the two halves of the keyboard.
namespace crowdsnake::device {

inline constexpr std::size_t wasd = 0;
inline constexpr std::size_t arrows = 1;
inline constexpr std::size_t first_gamepad = 2;
inline constexpr std::size_t count = first_gamepad + 8;

struct Change {
  std::size_t device;
  Buttons buttons;
  bool down;
};

}  // namespace crowdsnake::device
