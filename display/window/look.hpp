#pragma once

#include <algorithm>

#include "display/catalogue.hpp"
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
inline const sf::Color gold{255, 184, 28};
inline const sf::Color steel{196, 206, 222};
inline const sf::Color stone{112, 124, 150};
}  // namespace colour

inline sf::Color faded(sf::Color colour, double opacity) {
  colour.a = static_cast<sf::Uint8>(colour.a * std::clamp(opacity, 0.0, 1.0));
  return colour;
}

sf::Color colour_of(int team);

// A lone snake belongs to no team, and has the game's own colour.
sf::Color colour_of(const World& world, int team);

// The same, but for the machine's snake, whose number may also be that of some players' team.
sf::Color colour_of_snake(const World& world, int team);

// Clockwise from up.
Vec2 way_of_turns(double turns);

// A hundred in the figure's numbers is `unit` long, and its top points along `way`.
void draw_figure(Canvas& canvas, const Figure& figure, Vec2 centre, double unit, sf::Color colour, Vec2 way);

// The team's shape.
void draw_emblem(Canvas& canvas, int team, Vec2 centre, double radius, sf::Color colour, Vec2 way = {0, -1});

// Centred, with the emblem of the team that it names before it.
void draw_title(Canvas& canvas, std::string_view text, std::optional<int> team, Vec2 at, TextStyle style);

// The machine's head, which always stands upright.
void draw_robot(Canvas& canvas, Vec2 centre, double radius, sf::Color colour);

// What stands beside a snake's score: its team's emblem, or the machine's head.
void draw_badge(Canvas& canvas, const World& world, int team, Vec2 centre, double radius);

// A star of four points, which is no team's emblem.
void draw_common_food(Canvas& canvas, Vec2 centre, double radius, sf::Color colour);

// One of five points, as a goal has.
void draw_star(Canvas& canvas, Vec2 centre, double radius, sf::Color colour);

// That share of a ring, clockwise from the top.
void draw_arc(Canvas& canvas, Vec2 centre, double radius, double width, double share, sf::Color colour);

// Between the scores above the field, and between the meters below them.
inline constexpr double clock_width = 340;

// Where on the stage a world is drawn.
struct Frame {
  Vec2 corner;
  Vec2 size;

  Vec2 centre() const { return corner + size / 2; }

  // Of things that are measured in the open field's pixels.
  double zoom() const { return size.x / 1600; }

  // A small field has larger snakes than its own scale would give.
  double snake_zoom() const { return std::max(zoom(), 0.7); }

  // Of one of the world's pixels or cells.
  double unit(const World& world) const { return size.x / std::max(world.field.x, 1.0); }

  Vec2 place(const World& world, Vec2 point) const {
    if (world.cells) point = point + Vec2{0.5, 0.5};
    return corner + point * unit(world);
  }
};

}  // namespace crowdsnake::display
