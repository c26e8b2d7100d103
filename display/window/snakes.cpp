#include "display/window/snakes.hpp"

#include "display/facts.hpp"

namespace crowdsnake::display {
namespace {

// Cuts each corner twice over, which turns a chain into a curve that still starts at the head and ends at the tail.
std::vector<Vec2> smoothed(std::span<const Vec2> links) {
  if (links.size() < 3) return {links.begin(), links.end()};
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

void draw_body(Canvas& canvas, std::span<const Vec2> links, double width, sf::Color skin) {
  canvas.stroke(smoothed(links), width, width * 0.72, skin);
}

void draw_pattern(Canvas& canvas, int team, std::span<const Vec2> links, double width) {
  const sf::Color ink = faded(colour::night, 0.55);
  for (std::size_t index = 2; index < links.size(); ++index) {
    const Vec2 at = between(links[index - 1], links[index], 0.5);
    const Vec2 way = unit_or(links[index - 1] - links[index], {1, 0});
    for (const Figure& mark : look_of(team).pattern) draw_figure(canvas, mark, at, width, ink, way);
  }
}

// What can be cut looks it: beads on a thread.
void draw_beads(Canvas& canvas, std::span<const Vec2> links, double width, sf::Color skin) {
  if (links.size() < 2) return;
  canvas.stroke(links, width * 0.14, width * 0.14, skin);
  for (const Vec2 link : links.subspan(1)) canvas.disc(link, width * 0.27, skin);
}

void draw_head(Canvas& canvas, const World::Snake& snake, Vec2 at, double radius, sf::Color skin) {
  const Vec2 way = unit_or(snake.velocity, {1, 0});
  const bool is_awake = snake.alive && !snake.stunned;
  draw_emblem(canvas, snake.team, at, radius, skin, way);
  for (const double side : {-1.0, 1.0}) {
    const Vec2 eye = at + way * (radius * 0.2) + clockwise(way) * (side * radius * 0.42);
    canvas.disc(eye, radius * 0.33, colour::text);
    canvas.disc(eye + way * (radius * 0.1), radius * (is_awake ? 0.19 : 0.07), colour::night);
  }
}

void draw_living_snake(Canvas& canvas, const World::Snake& snake, std::span<const Vec2> links, double width,
                       sf::Color skin) {
  const int count = static_cast<int>(links.size());
  const std::span<const Vec2> armoured = links.first(std::clamp(snake.armour.value_or(count), 1, count));
  if (snake.dash && snake.dash->on) {
    draw_body(canvas, armoured, width * 1.7, colour::text);
    draw_emblem(canvas, snake.team, links.front(), width * 1.05, colour::text, unit_or(snake.velocity, {1, 0}));
  }
  draw_beads(canvas, links.subspan(armoured.size() - 1), width, skin);
  draw_body(canvas, armoured, width, skin);
  draw_pattern(canvas, snake.team, armoured, width);
  draw_head(canvas, snake, links.front(), width * 0.7, skin);
}

void draw_machine(Canvas& canvas, std::span<const Vec2> links, double width, sf::Color skin) {
  static const Figure plate{-52, -27, 52, -27, 52, 27, -52, 27};
  canvas.stroke(links, width * 0.4, width * 0.4, colour::stone);
  for (std::size_t index = 1; index < links.size(); ++index) {
    draw_figure(canvas, plate, links[index], width, skin, unit_or(links[index - 1] - links[index], {1, 0}));
  }
  draw_robot(canvas, links.front(), width * 0.9, skin);
}

void draw_snake_of_cells(Canvas& canvas, const World::Snake& snake, std::span<const Vec2> links, double cell,
                         sf::Color skin) {
  const auto draw_square = [&](Vec2 middle, double side) {
    canvas.box(middle - Vec2{side, side} / 2, {side, side}, skin);
  };
  for (std::size_t index = 1; index < links.size(); ++index) {
    // Bridges between the cells show which way a coiled snake runs.
    draw_square(between(links[index - 1], links[index], 0.5), cell * 0.56);
    draw_square(links[index], cell * 0.84);
  }
  draw_head(canvas, snake, links.front(), cell * 0.52, skin);
}

void draw_dizziness(Canvas& canvas, Vec2 head, double width, std::int64_t tick) {
  constexpr int stars = 5;
  constexpr double turns_per_tick = 0.4 / ticks_per_second;
  for (int star = 0; star < stars; ++star) {
    const double turns = static_cast<double>(tick) * turns_per_tick + static_cast<double>(star) / stars;
    draw_star(canvas, head + way_of_turns(turns) * (width * 1.7), width * 0.6, colour::gold);
  }
}

// It fades in, so that a head that only brushes a wall makes nothing flash.
void draw_peril(Canvas& canvas, const Catalogue& words, const Frame& frame, Vec2 head, double width, double peril) {
  const sf::Color tint = faded(colour::alarm, 4 * peril);
  canvas.disc(head, width * 2.2, faded(tint, 0.3));
  draw_arc(canvas, head, width * 2.2, width * 0.5, peril, colour::alarm);
  // In the other half of the field, clear of the votes.
  const double down = head.y < frame.centre().y ? 0.8 : 0.2;
  canvas.text(words.text("field.turn"), frame.corner + Vec2{frame.size.x / 2, frame.size.y * down},
              {220 * frame.zoom(), tint, Align::centre, frame.size.x});
}

}  // namespace

void draw_snake(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world,
                const World::Snake& snake) {
  if (snake.links.empty()) return;
  std::vector<Vec2> links;
  links.reserve(snake.links.size());
  for (const Vec2 link : snake.links) links.push_back(frame.place(world, link));

  const double width = 29 * frame.snake_zoom();
  const sf::Color skin = snake.alive ? colour_of_snake(world, snake.team) : colour::alarm;
  if (must_turn(world, snake)) draw_peril(canvas, words, frame, links.front(), width, snake.peril);
  if (world.cells) {
    draw_snake_of_cells(canvas, snake, links, frame.unit(world), skin);
  } else if (snake.machine) {
    draw_machine(canvas, links, width, skin);
  } else {
    draw_living_snake(canvas, snake, links, width, skin);
  }
  if (snake.stunned) draw_dizziness(canvas, links.front(), width, world.tick);
}

}  // namespace crowdsnake::display
