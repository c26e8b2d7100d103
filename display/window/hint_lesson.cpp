#include "display/window/hint_lesson.hpp"

#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

constexpr Vec2 fan_centre{470, 630};
constexpr double fan_radius = 330;
constexpr double hint_width = 5;
constexpr double mean_width = 26;

void draw_fan(Canvas& canvas, const Catalogue& words, const Hints& hints) {
  const auto draw_hint = [&](int degrees, double length, double width, sf::Color tint) {
    canvas.arrow(fan_centre, fan_centre + way_of_turns(degrees / 360.0) * length, width, tint);
  };
  for (std::size_t index = 0; index < std::min(hints.errors.size(), Hints::most_errors); ++index) {
    // Of four lengths, so that neighbours' tips stay apart.
    const double length = fan_radius * (0.94 - 0.09 * static_cast<double>(index % 4));
    draw_hint(hints.errors[index], length, hint_width, colour::stone);
  }
  constexpr int dots = 17;
  for (int dot = 1; dot <= dots; ++dot) {
    canvas.disc(fan_centre - Vec2{0, fan_radius * 1.08 * dot / dots}, hint_width, colour::text);
  }
  draw_hint(hints.mean, fan_radius, mean_width, colour::lime);
  canvas.disc(fan_centre, mean_width, colour::lime);

  const Vec2 food = fan_centre - Vec2{0, fan_radius * 1.25};
  draw_common_food(canvas, food, fan_radius * 0.14, colour::text);
  canvas.text(words.text("screen.food"), food + Vec2{fan_radius * 0.2, 0}, {48, colour::text});
}

}  // namespace

void draw_hint_lesson(Canvas& canvas, const Catalogue& words, const Hints& hints) {
  draw_fan(canvas, words, hints);
  constexpr double room = 840;
  canvas.text(one_hint_text(words, hints), {fan_centre.x, 890}, {46, colour::quiet, Align::centre, room});
  canvas.text(mean_hint_text(words, hints), {fan_centre.x, 950}, {46, colour::lime, Align::centre, room});
}

}  // namespace crowdsnake::display
