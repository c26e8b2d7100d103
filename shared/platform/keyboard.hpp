#pragma once

#include <SFML/Window/Event.hpp>
#include <SFML/Window/WindowHandle.hpp>
#include <functional>
#include <memory>
#include <vector>

#include "shared/platform/keystroke.hpp"

namespace crowdsnake {

// The window's keys. SFML 2.5 tells neither where a key lies nor anything of a key without a Latin letter, so on X11
// they are read from the X server.
class Keyboard {
 public:
  Keyboard();
  ~Keyboard();

  void listen_to(sf::WindowHandle window);

  struct Handlers {
    std::function<void(const Keystroke&)> typed;
    std::function<void()> lost_focus;  // the keys that are down now will not be seen to go up
  };

  // Tells what was typed since the last frame, in which the window had these events.
  void poll(const std::vector<sf::Event>& events, const Handlers& handlers);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace crowdsnake
