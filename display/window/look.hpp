#pragma once

#include <algorithm>

#include "display/window/canvas.hpp"
#include "shared/game/teams.hpp"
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
inline const sf::Color notice{255, 214, 64};
}  // namespace colour

inline sf::Color faded(sf::Color colour, double opacity) {
  colour.a = static_cast<sf::Uint8>(colour.a * std::clamp(opacity, 0.0, 1.0));
  return colour;
}

sf::Color colour_of(int team);

// A lone snake belongs to no team, and has the game's own colour.
sf::Color colour_of(const World& world, int team);

// A hundred in the figure's numbers is `unit` long, and its top points along `way`.
void draw_figure(Canvas& canvas, const Figure& figure, Vec2 centre, double unit, sf::Color colour, Vec2 way);

// The team's shape.
void draw_emblem(Canvas& canvas, int team, Vec2 centre, double radius, sf::Color colour, Vec2 way = {0, -1});

// Where on the stage a world is drawn.
struct Frame {
  Vec2 corner;
  Vec2 size;

  Vec2 centre() const { return corner + size / 2; }

  // Of things that are measured in the open field's pixels.
  double zoom() const { return size.x / 1600; }

  Vec2 place(const World& world, Vec2 point) const {
    if (world.cells) point = point + Vec2{0.5, 0.5};
    return corner + point * (size.x / std::max(world.field.x, 1.0));
  }
};

}  // namespace crowdsnake::display
