#include "shared/input/button_state.hpp"

namespace crowdsnake {

void ButtonState::hold(Buttons now_held) {
  latched_ = latched_ | now_held.without(held_);
  held_ = now_held;
}

ButtonPoll ButtonState::poll() {
  const ButtonPoll result{.down = held_ | latched_, .pressed = latched_};
  latched_ = {};
  return result;
}

}  // namespace crowdsnake
