#pragma once

#include <algorithm>

#include "display/window/canvas.hpp"
#include "shared/game/world.hpp"

// Colours and emblems. The pages use the same ones.
namespace crowdsnake::display {

namespace colour {
inline const sf::Color night{7, 10, 18};
inline const sf::Color field{17, 24, 39};
inline const sf::Color line{62, 76, 104};
inline const sf::Color text{245, 248, 255};
inline const sf::Color quiet{165, 178, 202};
inline const sf::Color alarm{255, 92, 110};
inline const sf::Color lime{140, 245, 90};
inline const sf::Color sun{255, 214, 64};
inline const sf::Color ice{46, 160, 255};
}  // namespace colour

inline sf::Color faded(sf::Color colour, double opacity) {
  colour.a = static_cast<sf::Uint8>(colour.a * std::clamp(opacity, 0.0, 1.0));
  return colour;
}

inline sf::Color colour_of(Mode mode, int team) {
  if (mode != Mode::teams) return colour::lime;
  return team == 0 ? colour::sun : colour::ice;
}

// A disc for the first team and a diamond for the second, which points along `way`.
inline void draw_emblem(Canvas& canvas, int team, Vec2 centre, double radius, sf::Color colour, Vec2 way = {1, 0}) {
  if (team == 0) return canvas.disc(centre, radius, colour);
  const Vec2 tip = way * (radius * 1.3);
  canvas.polygon(std::array{centre + tip, centre + clockwise(tip), centre - tip, centre - clockwise(tip)}, colour);
}

// Where on the stage a world is drawn.
struct Frame {
  Vec2 corner;
  Vec2 size;

  Vec2 centre() const { return corner + size / 2; }

  // Of things that are measured in the open field's pixels.
  double zoom() const { return size.x / 1600; }

  Vec2 place(const World& world, Vec2 point) const {
    if (world.mode == Mode::grid) point = point + Vec2{0.5, 0.5};
    return corner + point * (size.x / std::max(world.field.x, 1.0));
  }
};

}  // namespace crowdsnake::display
