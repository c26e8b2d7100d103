#include "display/window/honours.hpp"

#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

// With the team's emblem, where there are teams.
void draw_player(Canvas& canvas, const World& world, std::string_view name, int team, Vec2 at, double size,
                 double width) {
  const sf::Color tint = colour_of(world, team);
  const double indent = world.has_teams() ? size * 1.1 : 0;
  if (world.has_teams()) draw_emblem(canvas, team, at + Vec2{size * 0.4, 0}, size * 0.28, tint);
  canvas.text(name, at + Vec2{indent, 0}, {size, tint, Align::left, width - indent});
}

void draw_best_player(Canvas& canvas, const Catalogue& words, const World& world, const Honours::Best& best, Vec2 at,
                      double width) {
  constexpr double size = 48;
  const double taken = canvas.text(words.number(best.points), at + Vec2{width, 0}, {size, colour::text, Align::right});
  draw_player(canvas, world, player_label(words, best), best.team, at, size, width - taken - 24);
}

}  // namespace

bool names_players(const World& world) {
  return world.honours && (!world.honours->best.empty() || !world.honours->awards.empty());
}

void draw_honour_rows(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world) {
  if (!world.honours) return;
  Vec2 pen = frame.corner;
  for (const Honours::Best& best : world.honours->best) {
    draw_best_player(canvas, words, world, best, pen, frame.size.x);
    pen.y += 58;
  }
  pen.y += 8;
  const double half = frame.size.x / 2;
  for (const Honours::Award& award : world.honours->awards) {
    draw_player(canvas, world, player_label(words, award), award.team, pen, 36, half - 20);
    canvas.text(words.text("setup.award." + award.award), pen + Vec2{frame.size.x, 0},
                {36, colour::quiet, Align::right, half});
    pen.y += 46;
  }
}

void draw_honour_column(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world) {
  if (!world.honours) return;
  Vec2 pen = frame.corner;
  if (!world.honours->best.empty())
    canvas.text(words.text("screen.best.players"), pen, {36, colour::quiet, Align::left, frame.size.x});
  for (const Honours::Best& best : world.honours->best) {
    pen.y += 64;
    draw_best_player(canvas, words, world, best, pen, frame.size.x);
  }
  pen.y += 100;
  for (const Honours::Award& award : world.honours->awards) {
    canvas.text(words.text("setup.award." + award.award), pen, {36, colour::quiet, Align::left, frame.size.x});
    draw_player(canvas, world, player_label(words, award), award.team, pen + Vec2{0, 52}, 48, frame.size.x);
    pen.y += 128;
  }
}

}  // namespace crowdsnake::display
