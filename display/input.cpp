#include "display/input.hpp"

#include <array>
#include <optional>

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
    {key::enter, Action::start},   {'p', Action::pause},
    {'r', Action::reset},          {'g', Action::mode},
    {'t', Action::pace},           {'v', Action::level},
    {'o', Action::match},          {'k', Action::teams},
    {'j', Action::team_codes},     {key::end, Action::end},
    {'l', Action::lock},           {'i', Action::admit},
    {'n', Action::next_address},   {'c', Action::hide_address},
    {'m', Action::mute},           {'h', Action::help},
    {'?', Action::help},           {'f', Action::full_screen},
    {key::escape, Action::escape}, {key::page_down, Action::forward},
    {key::page_up, Action::back},  {'.', Action::blank},
    {'b', Action::blank},          {key::f5, Action::present},
});

std::optional<Steering> steering_at(char32_t place) {
  for (const Steering& entry : steering) {
    if (entry.key == place) return entry;
  }
  return std::nullopt;
}

std::optional<Action> action_for(char32_t letter) {
  for (const auto& [bound, action] : bindings) {
    if (bound == letter) return action;
  }
  return std::nullopt;
}

}  // namespace

void Input::add_keystroke(const Keystroke& stroke) {
  const std::optional<Steering> steers = steering_at(stroke.place);
  if (!stroke.down) {
    if (steers) changes.push_back({steers->device, steers->button, false});
    return;
  }
  if (stroke.control && (stroke.letter == 'c' || stroke.letter == 'q')) actions.push_back(Action::quit);
  if (stroke.control || stroke.alt_or_system) return;

  const std::optional<Action> action = action_for(stroke.letter);
  if (action && (!steers || stroke.shift)) {
    actions.push_back(*action);
  } else if (steers) {
    changes.push_back({steers->device, steers->button, true});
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
