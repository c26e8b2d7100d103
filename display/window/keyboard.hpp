#pragma once

#include <SFML/Window/Event.hpp>
#include <SFML/Window/WindowHandle.hpp>
#include <memory>

#include "display/input.hpp"

namespace crowdsnake::display {

// The window's keys. SFML 2.5 tells neither where a key lies nor anything of a key without a Latin letter, so on X11
// they are read from the X server.
class Keyboard {
 public:
  Keyboard();
  ~Keyboard();

  void listen_to(sf::WindowHandle window);

  // Adds what was typed since the last frame, in which the window had these events.
  void poll(const std::vector<sf::Event>& events, Input& input);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace crowdsnake::display
