#pragma once

#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/WindowHandle.hpp>
#include <memory>

// The window's calls to the operating system, for what SFML does not offer.
namespace crowdsnake {

class Desktop {
 public:
  // Throws with a sentence for the user where there is no screen, on which SFML would abort.
  Desktop();
  ~Desktop();

  // Holds off the screensaver and the screen's sleep. To be called every half a minute or so.
  void keep_awake();

  sf::VideoMode size() const;
  bool has_window_manager() const;

  // Asks the window manager, which uses the monitor that the window is on.
  void set_full_screen(sf::WindowHandle window, bool full);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace crowdsnake
