#include "shared/platform/desktop.hpp"

#include <unistd.h>

#include <stdexcept>
#include <string>

#include "shared/platform/posix/children.hpp"

namespace crowdsnake {

struct Desktop::State {
  bool is_kept_awake = false;
};

Desktop::Desktop() : state_(std::make_unique<State>()) {}

Desktop::~Desktop() = default;

void Desktop::keep_awake() {
  if (state_->is_kept_awake) return;
  // It holds the display awake until this process ends.
  state_->is_kept_awake = start_detached("/usr/bin/caffeinate", {"-d", "-w", std::to_string(getpid())});
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): on X11 they have state
sf::VideoMode Desktop::size() const { return sf::VideoMode::getDesktopMode(); }

// So the window places itself, through SFML.
bool Desktop::has_window_manager() const { return false; }

void Desktop::set_full_screen(sf::WindowHandle /*window*/, bool /*full*/) {
  throw std::logic_error("There is no window manager to ask.");
}
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace crowdsnake
