#pragma once

namespace crowdsnake {

// Keys are lower-case characters, or one of these.
namespace key {
inline constexpr char32_t enter = '\n';
inline constexpr char32_t escape = 27;
inline constexpr char32_t up = U'↑';
inline constexpr char32_t down = U'↓';
inline constexpr char32_t left = U'←';
inline constexpr char32_t right = U'→';
inline constexpr char32_t page_up = U'⇞';
inline constexpr char32_t page_down = U'⇟';
inline constexpr char32_t end = U'⇲';
inline constexpr char32_t f5 = U'⏵';
}  // namespace key

// A key that went down or up. Steering goes by its place, so that it lies under the same fingers on every layout, and
// commands go by its letter, so that they match the help.
struct Keystroke {
  char32_t place;   // the key that a US keyboard has there
  char32_t letter;  // the key that this keyboard has there
  bool down = true;
  bool shift = false;
  bool control = false;
  bool alt_or_system = false;
};

}  // namespace crowdsnake
