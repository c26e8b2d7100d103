#pragma once

#include <vector>

#include "shared/input/device.hpp"
#include "shared/platform/keystroke.hpp"

namespace crowdsnake::display {

enum class Action : std::uint8_t {
  start,
  pause,
  reset,
  mode,
  pace,
  level,
  match,
  teams,
  team_codes,
  end,
  lock,
  admit,
  next_address,
  hide_address,
  mute,
  help,
  full_screen,
  escape,
  quit,

  // The buttons of a presenter's clicker.
  forward,
  back,
  blank,
  present,
};

// What the host did since the last frame. Every view fills it the same way.
struct Input {
  using Change = device::Change;

  std::vector<Action> actions;
  std::vector<Change> changes;

  // A key that has both a steering place and a command's letter steers, and gives the command with Shift.
  void add_keystroke(const Keystroke& stroke);
  void add_key(char32_t key, bool down) { add_keystroke({.place = key, .letter = key, .down = down}); }
  void release_keyboard();

  // Takes a gamepad's whole state, and adds what differs from `held`, which it updates.
  void add_gamepad(std::size_t index, Buttons now_held, Buttons& held);
};

// A stick or a hat, with both axes from -1 to 1.
Buttons buttons_for_stick(double x, double y);

}  // namespace crowdsnake::display
