#include "display/window/look.hpp"

namespace crowdsnake::display {

sf::Color colour_of(int team) {
  constexpr std::uint32_t opaque = 0xff;
  return sf::Color{look_of(team).colour << 8 | opaque};
}

sf::Color colour_of(const World& world, int team) { return world.has_teams() ? colour_of(team) : colour::lime; }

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

}  // namespace crowdsnake::display
