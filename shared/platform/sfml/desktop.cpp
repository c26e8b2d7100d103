#include "shared/platform/desktop.hpp"

// Without X11 there is only what SFML offers: the window places itself, and the screensaver is not held off.
namespace crowdsnake {

// NOLINTBEGIN(readability-convert-member-functions-to-static): on X11 they have state
struct Desktop::State {};
Desktop::Desktop() = default;
Desktop::~Desktop() = default;
void Desktop::keep_awake() {}
sf::VideoMode Desktop::size() const { return sf::VideoMode::getDesktopMode(); }
bool Desktop::has_window_manager() const { return false; }
void Desktop::set_full_screen(sf::WindowHandle /*window*/, bool /*full*/) {}
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace crowdsnake
