#include "shared/tally/direction.hpp"

#include <numbers>

namespace crowdsnake {
namespace {

constexpr double slant = std::numbers::sqrt2 / 2;

struct Compass {
  Buttons buttons;
  Vec2 vector;
};

constexpr std::array<Compass, all_directions.size()> compass{{
    {Button::up, {0, -1}},
    {Button::up | Button::right, {slant, -slant}},
    {Button::right, {1, 0}},
    {Button::down | Button::right, {slant, slant}},
    {Button::down, {0, 1}},
    {Button::down | Button::left, {-slant, slant}},
    {Button::left, {-1, 0}},
    {Button::up | Button::left, {-slant, -slant}},
}};

}  // namespace

std::optional<Direction> direction_of(Buttons buttons) {
  buttons = buttons.without(Button::a);
  for (const Buttons opposites : {Button::up | Button::down, Button::left | Button::right}) {
    if (!opposites.without(buttons).any()) buttons = buttons.without(opposites);
  }
  for (const Direction direction : all_directions) {
    if (buttons_of(direction) == buttons) return direction;
  }
  return std::nullopt;
}

Buttons buttons_of(Direction direction) { return compass[static_cast<std::size_t>(direction)].buttons; }

Vec2 vector_of(Direction direction) { return compass[static_cast<std::size_t>(direction)].vector; }

}  // namespace crowdsnake
