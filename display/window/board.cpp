#include "display/window/board.hpp"

#include "display/window/dash_meters.hpp"
#include "display/window/fog.hpp"
#include "display/window/food.hpp"
#include "display/window/snakes.hpp"
#include "shared/game/grid.hpp"

namespace crowdsnake::display {
namespace {

void draw_grid_lines(Canvas& canvas, const Frame& frame) {
  const double cell = frame.size.x / Grid::columns;
  const sf::Color rule = faded(colour::line, 0.35);
  for (int column = 1; column < Grid::columns; ++column)
    canvas.box(frame.corner + Vec2{column * cell - 1, 0}, {2, frame.size.y}, rule);
  for (int row = 1; row < Grid::rows; ++row)
    canvas.box(frame.corner + Vec2{0, row * cell - 1}, {frame.size.x, 2}, rule);
}

// Walls that kill are not only red.
void draw_teeth(Canvas& canvas, const Frame& frame, sf::Color tint) {
  const double pitch = frame.size.x / 32;
  const auto draw_row = [&](Vec2 start, Vec2 way, double length) {
    for (int tooth = 0; tooth < std::lround(length / pitch); ++tooth) {
      const Vec2 foot = start + way * ((tooth + 0.5) * pitch);
      const Vec2 half = way * (pitch / 4);
      canvas.polygon(std::array{foot - half, foot + half, foot + clockwise(half)}, tint);
    }
  };
  draw_row(frame.corner, {1, 0}, frame.size.x);
  draw_row(frame.corner + Vec2{frame.size.x, 0}, {0, 1}, frame.size.y);
  draw_row(frame.corner + frame.size, {-1, 0}, frame.size.x);
  draw_row(frame.corner + Vec2{0, frame.size.y}, {0, -1}, frame.size.y);
}

void draw_rock(Canvas& canvas, const Frame& frame, const World& world, const Rock& rock) {
  static const Figure outline{-35, -102, 45, -95, 104, -25, 88, 62, 15, 106, -72, 80, -106, -18};
  static const Figure shade{104, -25, 88, 62, 15, 106, -72, 80, 28, 30};
  const Vec2 at = frame.place(world, rock.at);
  const double radius = std::clamp(rock.radius * frame.unit(world), 0.0, frame.size.y);
  draw_figure(canvas, outline, at, radius, colour::stone, {0, -1});
  draw_figure(canvas, shade, at, radius, faded(colour::night, 0.35), {0, -1});
}

}  // namespace

void draw_board(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world, sf::Color border) {
  constexpr double edge = 5;
  canvas.box(frame.corner, frame.size, colour::field);
  for (const double y : {-edge, frame.size.y})
    canvas.box(frame.corner + Vec2{-edge, y}, {frame.size.x + 2 * edge, edge}, border);
  for (const double x : {-edge, frame.size.x}) canvas.box(frame.corner + Vec2{x, 0}, {edge, frame.size.y}, border);
  if (world.deadly) draw_teeth(canvas, frame, border);
  if (world.cells) draw_grid_lines(canvas, frame);
  if (world.fog && world.phase != Phase::results) draw_fog(canvas, words, frame, world);
  draw_dash_meters(canvas, words, frame, world);

  // What moves passes over those words.
  canvas.next_layer();
  for (const Rock& rock : world.rocks) draw_rock(canvas, frame, world, rock);
  for (const World::Food& food : world.food) draw_food(canvas, frame, world, food);
  for (const World::Snake& snake : world.snakes) draw_snake(canvas, words, frame, world, snake);
}

}  // namespace crowdsnake::display
