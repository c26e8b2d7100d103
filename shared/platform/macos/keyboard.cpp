#include "shared/platform/keyboard.hpp"

namespace crowdsnake {
namespace {

char32_t key_for(sf::Keyboard::Key code) {
  if (code >= sf::Keyboard::A && code <= sf::Keyboard::Z) return 'a' + (code - sf::Keyboard::A);
  switch (code) {
    case sf::Keyboard::Up: return key::up;
    case sf::Keyboard::Down: return key::down;
    case sf::Keyboard::Left: return key::left;
    case sf::Keyboard::Right: return key::right;
    case sf::Keyboard::Space: return ' ';
    case sf::Keyboard::Enter: return key::enter;
    case sf::Keyboard::Escape: return key::escape;
    case sf::Keyboard::PageUp: return key::page_up;
    case sf::Keyboard::PageDown: return key::page_down;
    case sf::Keyboard::End: return key::end;
    case sf::Keyboard::F5: return key::f5;
    case sf::Keyboard::Period: return '.';
    case sf::Keyboard::F1:
    case sf::Keyboard::Slash: return '?';
    default: return 0;
  }
}

}  // namespace

struct Keyboard::State {};
Keyboard::Keyboard() = default;
Keyboard::~Keyboard() = default;
void Keyboard::listen_to(sf::WindowHandle /*window*/) {}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on X11 it has state
void Keyboard::poll(const std::vector<sf::Event>& events, const Handlers& handlers) {
  for (const sf::Event& event : events) {
    if (event.type == sf::Event::LostFocus) handlers.lost_focus();
    if (event.type != sf::Event::KeyPressed && event.type != sf::Event::KeyReleased) continue;
    const char32_t key = key_for(event.key.code);
    handlers.typed({.place = key,
                    .letter = key,
                    .down = event.type == sf::Event::KeyPressed,
                    .shift = event.key.shift,
                    .control = event.key.control,
                    .alt_or_system = event.key.alt || event.key.system});
  }
}

}  // namespace crowdsnake
