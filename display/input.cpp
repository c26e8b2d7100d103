#include "display/input.hpp"

#include <array>

namespace crowdsnake::display {
namespace {

struct Steering {
  char32_t key;
  std::size_t device;
  Button button;
};

constexpr std::array steering{
    Steering{key::up, device::arrows, Button::up},     Steering{key::down, device::arrows, Button::down},
    Steering{key::left, device::arrows, Button::left}, Steering{key::right, device::arrows, Button::right},
    Steering{' ', device::arrows, Button::a},          Steering{'w', device::wasd, Button::up},
    Steering{'s', device::wasd, Button::down},         Steering{'a', device::wasd, Button::left},
    Steering{'d', device::wasd, Button::right},
};

constexpr auto bindings = std::to_array<std::pair<char32_t, Action>>({
    {key::enter, Action::start},
    {'p', Action::pause},
    {'r', Action::reset},
    {'g', Action::mode},
    {'t', Action::pace},
    {'l', Action::lock},
    {'n', Action::next_address},
    {'c', Action::hide_address},
    {'m', Action::mute},
    {'h', Action::help},
    {'?', Action::help},
    {'f', Action::full_screen},
    {key::escape, Action::escape},
});

}  // namespace

void Input::add_key(char32_t key, bool down) {
  for (const Steering& entry : steering) {
    if (entry.key == key) changes.push_back({entry.device, entry.button, down});
  }
  for (const auto& [bound, action] : bindings) {
    if (bound == key && down) actions.push_back(action);
  }
}

void Input::release_keyboard() {
  for (const std::size_t half : {device::wasd, device::arrows})
    changes.push_back({half, Buttons::from_mask(Buttons::all), false});
}

void Input::add_gamepad(std::size_t index, Buttons now_held, Buttons& held) {
  if (const Buttons up = held.without(now_held); up.any())
    changes.push_back({device::first_gamepad + index, up, false});
  if (const Buttons down = now_held.without(held); down.any())
    changes.push_back({device::first_gamepad + index, down, true});
  held = now_held;
}

Buttons buttons_for_stick(double x, double y) {
  constexpr double dead_zone = 0.5;
  Buttons buttons;
  if (x <= -dead_zone) buttons = Button::left;
  if (x >= dead_zone) buttons = Button::right;
  if (y <= -dead_zone) buttons = buttons | Button::up;
  if (y >= dead_zone) buttons = buttons | Button::down;
  return buttons;
}

}  // namespace crowdsnake::display
