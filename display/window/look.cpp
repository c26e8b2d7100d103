#include "display/window/look.hpp"

#include <numbers>

#include "display/facts.hpp"

namespace crowdsnake::display {

sf::Color colour_of(int team) {
  constexpr std::uint32_t opaque = 0xff;
  return sf::Color{look_of(team).colour << 8 | opaque};
}

sf::Color colour_of(const World& world, int team) { return world.has_teams() ? colour_of(team) : colour::lime; }

sf::Color colour_of_snake(const World& world, int team) {
  return is_machine(world, team) ? colour::steel : colour_of(world, team);
}

Vec2 way_of_turns(double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return {std::sin(angle), -std::cos(angle)};
}

void draw_figure(Canvas& canvas, const Figure& figure, Vec2 centre, double unit, sf::Color colour, Vec2 way) {
  const double scale = unit / 100;
  if (figure.size() == 1) return canvas.disc(centre, figure.front() * scale, colour);

  std::vector<Vec2> corners;
  corners.reserve(figure.size() / 2);
  for (std::size_t index = 0; index + 1 < figure.size(); index += 2) {
    corners.push_back(centre + (clockwise(way) * figure[index] - way * figure[index + 1]) * scale);
  }
  canvas.polygon(corners, colour);
}

void draw_emblem(Canvas& canvas, int team, Vec2 centre, double radius, sf::Color colour, Vec2 way) {
  draw_figure(canvas, look_of(team).shape, centre, radius, colour, way);
}

void draw_title(Canvas& canvas, std::string_view text, std::optional<int> team, Vec2 at, TextStyle style) {
  const double indent = team && !text.empty() ? style.size : 0;
  style.align = Align::centre;
  style.max_width -= indent;
  const double width = canvas.text(text, at + Vec2{indent / 2, 0}, style);
  if (team && indent > 0)
    draw_emblem(canvas, *team, at - Vec2{width / 2 + indent * 0.1, 0}, indent * 0.28, colour_of(*team));
}

void draw_robot(Canvas& canvas, Vec2 centre, double radius, sf::Color colour) {
  const auto draw_part = [&](Vec2 corner, Vec2 size, sf::Color tint) {
    canvas.box(centre + corner * radius, size * radius, tint);
  };
  draw_part({-0.1, -1.4}, {0.2, 0.6}, colour);
  draw_part({-1.1, -0.9}, {2.2, 1.85}, colour);
  for (const double left : {-0.75, 0.2}) draw_part({left, -0.45}, {0.55, 0.55}, colour::night);
  draw_part({-0.6, 0.42}, {1.2, 0.2}, colour::night);
  canvas.disc(centre - Vec2{0, 1.5 * radius}, 0.26 * radius, colour::alarm);
}

void draw_badge(Canvas& canvas, const World& world, int team, Vec2 centre, double radius) {
  if (is_machine(world, team)) return draw_robot(canvas, centre, radius, colour::steel);
  draw_emblem(canvas, team, centre, radius, colour_of(world, team));
}

void draw_common_food(Canvas& canvas, Vec2 centre, double radius, sf::Color colour) {
  static const Figure star{0, -100, 27, -27, 100, 0, 27, 27, 0, 100, -27, 27, -100, 0, -27, -27};
  draw_figure(canvas, star, centre, radius, colour, {0, -1});
}

void draw_star(Canvas& canvas, Vec2 centre, double radius, sf::Color colour) {
  static const Figure star{0, -100, 34, -47, 95, -31, 55, 18, 59, 81, 0, 58, -59, 81, -55, 18, -95, -31, -34, -47};
  draw_figure(canvas, star, centre, radius, colour, {0, -1});
}

void draw_arc(Canvas& canvas, Vec2 centre, double radius, double width, double share, sf::Color colour) {
  if (share <= 0) return;
  constexpr int steps = 48;
  std::array<Vec2, steps + 1> points{};
  for (int step = 0; step <= steps; ++step) {
    points[step] = centre + way_of_turns(std::min(share, 1.0) * step / steps) * radius;
  }
  canvas.stroke(points, width, width, colour);
}

}  // namespace crowdsnake::display
