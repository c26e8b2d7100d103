#include "display/window/food.hpp"

#include "display/facts.hpp"

namespace crowdsnake::display {
namespace {

// A plain square, since there may be hundreds.
void draw_scrap(Canvas& canvas, Vec2 at, double life) {
  const double side = 10 + 8 * life;
  canvas.box(at - Vec2{side, side} / 2, {side, side}, faded(colour::text, 0.25 + 1.5 * life));
}

void draw_gold(Canvas& canvas, Vec2 at, int worth, double life) {
  static const Figure square{-100, -100, 100, -100, 100, 100, -100, 100};
  // Three squares make a seal of twelve points.
  for (const double turns : {0.0, 1.0 / 12, 2.0 / 12}) {
    draw_figure(canvas, square, at, 42, colour::gold, way_of_turns(turns));
  }
  draw_arc(canvas, at, 76, 12, life, colour::text);
  canvas.text(change_text(worth), at, {56, colour::night, Align::centre, 88});
}

}  // namespace

void draw_food(Canvas& canvas, const Frame& frame, const World& world, const World::Food& food) {
  const Vec2 at = frame.place(world, food.at);
  const double life = std::clamp(food.life.value_or(1), 0.0, 1.0);
  if (food.kind == FoodKind::scrap) return draw_scrap(canvas, at, life);
  if (food.kind == FoodKind::gold) return draw_gold(canvas, at, food.worth, life);

  const sf::Color tint = food.team ? colour_of(world, *food.team) : colour::text;
  // On the grid the food's own cell is always in reach.
  const double least_reach = world.cells ? 0.68 : 0;
  const double reach = std::min(std::max(food.reach, least_reach) * frame.unit(world), frame.size.y);
  canvas.disc(at, reach, faded(tint, 0.09));
  canvas.ring(at, reach, 3, faded(tint, 0.5));
  if (food.team) {
    draw_emblem(canvas, *food.team, at, 17, tint);
  } else {
    draw_common_food(canvas, at, 27, tint);
  }
  if (food.worth > 1) canvas.text(change_text(food.worth), at + Vec2{24, -30}, {48, tint});
}

}  // namespace crowdsnake::display
