#pragma once

#include "shared/input/buttons.hpp"

namespace crowdsnake {

struct ButtonPoll {
  Buttons down;     // held now, or tapped since the last poll
  Buttons pressed;  // went down since the last poll
};

// Turns a device's presses and releases into one reading per tick. A press is latched until it has been read, so a
// tap that fits between two ticks still counts.
class ButtonState {
 public:
  void hold(Buttons now_held);
  void press(Buttons buttons) { hold(held_ | buttons); }
  void release(Buttons buttons) { hold(held_.without(buttons)); }

  ButtonPoll poll();

 private:
  Buttons held_;
  Buttons latched_;
};

}  // namespace crowdsnake
