#include "shared/input/button_state.hpp"

namespace crowdsnake {

void ButtonState::hold(Buttons now_held) {
  latched_ = latched_ | now_held.without(held_);
  held_ = now_held;
}

ButtonPoll ButtonState::poll() {
  const Buttons down = held_ | latched_;
  const ButtonPoll result{.down = down, .pressed = latched_, .released = last_down_.without(down)};
  last_down_ = down;
  latched_ = {};
  return result;
}

}  // namespace crowdsnake
