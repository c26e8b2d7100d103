#include "display/window/board.hpp"

#include "shared/game/grid.hpp"

namespace crowdsnake::display {
namespace {

// Cuts each corner twice over, which turns a chain into a curve that still starts at the head and ends at the tail.
std::vector<Vec2> smoothed(const std::vector<Vec2>& links) {
  if (links.size() < 3) return links;
  std::vector<Vec2> curve{links.front()};
  for (std::size_t index = 1; index + 1 < links.size(); ++index) {
    const Vec2 from = between(links[index - 1], links[index], 0.5);
    const Vec2 to = between(links[index], links[index + 1], 0.5);
    for (const double share : {0.25, 0.75}) {
      curve.push_back(between(between(from, links[index], share), between(links[index], to, share), share));
    }
  }
  curve.push_back(links.back());
  return curve;
}

void draw_pattern(Canvas& canvas, int team, const std::vector<Vec2>& links, double width) {
  const sf::Color ink = faded(colour::night, 0.55);
  for (std::size_t index = 2; index < links.size(); ++index) {
    const Vec2 at = between(links[index - 1], links[index], 0.5);
    const Vec2 way = unit_or(links[index - 1] - links[index], {1, 0});
    for (const Figure& mark : look_of(team).pattern) draw_figure(canvas, mark, at, width, ink, way);
  }
}

void draw_head(Canvas& canvas, const World::Snake& snake, Vec2 at, double radius, sf::Color skin) {
  const Vec2 way = unit_or(snake.velocity, {1, 0});
  draw_emblem(canvas, snake.team, at, radius, skin, way);
  for (const double side : {-1.0, 1.0}) {
    const Vec2 eye = at + way * (radius * 0.2) + clockwise(way) * (side * radius * 0.42);
    canvas.disc(eye, radius * 0.33, colour::text);
    canvas.disc(eye + way * (radius * 0.1), radius * (snake.alive ? 0.19 : 0.07), colour::night);
  }
}

void draw_snake(Canvas& canvas, const Frame& frame, const World& world, const World::Snake& snake) {
  if (snake.links.empty()) return;
  std::vector<Vec2> links;
  links.reserve(snake.links.size());
  for (const Vec2 link : snake.links) links.push_back(frame.place(world, link));

  const double width = 29 * std::max(frame.zoom(), 0.7);
  const sf::Color skin = snake.alive ? colour_of(world, snake.team) : colour::alarm;
  canvas.stroke(smoothed(links), width, width * 0.72, skin);
  draw_pattern(canvas, snake.team, links, width);
  draw_head(canvas, snake, links.front(), width * 0.7, skin);
}

void draw_food(Canvas& canvas, const Frame& frame, const World& world, const World::Food& food) {
  const Vec2 at = frame.place(world, food.at);
  const sf::Color tint = food.team ? colour_of(world, *food.team) : colour::text;
  const double reach = std::clamp(food.reach * frame.zoom(), 0.0, frame.size.y);
  canvas.disc(at, reach, faded(tint, 0.09));
  canvas.ring(at, reach, 3, faded(tint, 0.5));
  if (food.team) return draw_emblem(canvas, *food.team, at, 17, tint);
  // A star of four points, which is no team's emblem.
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
    const Vec2 side = clockwise(way) * 10;
    canvas.polygon(std::array{at + way * 27, at + side, at - way * 27, at - side}, tint);
  }
}

void draw_grid(Canvas& canvas, const Frame& frame, const World& world) {
  const double cell = frame.size.x / Grid::columns;
  const sf::Color rule = faded(colour::line, 0.35);
  for (int column = 1; column < Grid::columns; ++column)
    canvas.box(frame.corner + Vec2{column * cell - 1, 0}, {2, frame.size.y}, rule);
  for (int row = 1; row < Grid::rows; ++row)
    canvas.box(frame.corner + Vec2{0, row * cell - 1}, {frame.size.x, 2}, rule);
  if (world.snakes.empty()) return;

  const World::Snake& snake = world.snakes.front();
  const sf::Color skin = snake.alive ? colour::lime : colour::alarm;
  // Bridges between the cells show which way a coiled snake runs.
  for (std::size_t index = 1; index < snake.links.size(); ++index) {
    const Vec2 middle = frame.place(world, between(snake.links[index - 1], snake.links[index], 0.5));
    canvas.box(middle - Vec2{cell, cell} * 0.28, Vec2{cell, cell} * 0.56, skin);
  }
  const Cells cells = cells_of(world);
  for (int row = 0; row < Grid::rows; ++row) {
    for (int column = 0; column < Grid::columns; ++column) {
      const Vec2 at = frame.place(world, {static_cast<double>(column), static_cast<double>(row)});
      const Cell what = cells[row][column];
      if (what == Cell::body) canvas.box(at - Vec2{cell, cell} * 0.42, Vec2{cell, cell} * 0.84, skin);
      if (what == Cell::head) draw_head(canvas, snake, at, cell * 0.52, skin);
      if (what == Cell::food)
        draw_food(canvas, frame, world, {{static_cast<double>(column), static_cast<double>(row)}, 34});
    }
  }
}

}  // namespace

void draw_board(Canvas& canvas, const Frame& frame, const World& world, sf::Color border) {
  constexpr double edge = 5;
  canvas.box(frame.corner, frame.size, colour::field);
  for (const double y : {-edge, frame.size.y})
    canvas.box(frame.corner + Vec2{-edge, y}, {frame.size.x + 2 * edge, edge}, border);
  for (const double x : {-edge, frame.size.x}) canvas.box(frame.corner + Vec2{x, 0}, {edge, frame.size.y}, border);

  if (world.cells) return draw_grid(canvas, frame, world);
  for (const World::Food& food : world.food) draw_food(canvas, frame, world, food);
  for (const World::Snake& snake : world.snakes) draw_snake(canvas, frame, world, snake);
}

}  // namespace crowdsnake::display
