#pragma once

#include <cstdint>

namespace crowdsnake {

enum class Button : std::uint8_t { up = 1, down = 2, left = 4, right = 8, a = 16 };

// A set of buttons. The bits are the protocol's.
class Buttons {
 public:
  static constexpr unsigned all = 31;

  constexpr Buttons() = default;
  constexpr Buttons(Button button) : mask_(static_cast<std::uint8_t>(button)) {}

  static constexpr Buttons from_mask(unsigned mask) {
    Buttons buttons;
    buttons.mask_ = static_cast<std::uint8_t>(mask & all);
    return buttons;
  }

  constexpr unsigned mask() const { return mask_; }
  constexpr bool any() const { return mask_ != 0; }
  constexpr bool has(Button button) const { return (mask_ & static_cast<unsigned>(button)) != 0; }
  constexpr Buttons without(Buttons other) const { return from_mask(mask() & ~other.mask()); }

  constexpr bool operator==(const Buttons&) const = default;

 private:
  std::uint8_t mask_ = 0;
};

constexpr Buttons operator|(Buttons a, Buttons b) { return Buttons::from_mask(a.mask() | b.mask()); }
constexpr Buttons operator|(Button a, Button b) { return Buttons{a} | Buttons{b}; }

}  // namespace crowdsnake
