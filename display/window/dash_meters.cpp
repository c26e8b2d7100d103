#include "display/window/dash_meters.hpp"

#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

Frame place_of_meter(const Frame& frame, int index, int count) {
  const bool is_under_scores = frame.zoom() >= 1;
  const int per_row = is_under_scores ? max_teams : max_teams / 2;
  const double gap = is_under_scores ? clock_width : 0;
  const int per_side = (std::min(count, per_row) + 1) / 2;
  const double slot = (frame.size.x - gap) / 2 / per_side;
  const double margin = 6 * frame.snake_zoom();
  const Vec2 size{std::min(slot - 2 * margin, 400 * frame.snake_zoom()), (count > 4 ? 56 : 76) * frame.snake_zoom()};

  const int column = index % per_row;
  const int row = index / per_row;
  const double left = column < per_side ? column * slot + margin : (column + 1) * slot + gap - margin - size.x;
  return {frame.corner + Vec2{left, margin + row * size.y * 1.5}, size};
}

void draw_share(Canvas& canvas, const Frame& bar, double share, sf::Color tint) {
  canvas.box(bar.corner, bar.size, faded(colour::line, 0.5));
  if (share > 0) canvas.box(bar.corner, {bar.size.x * std::min(share, 1.0), bar.size.y}, tint);
}

void draw_meter(Canvas& canvas, const Catalogue& words, const Frame& meter, const Dash& dash, int team,
                sf::Color tint) {
  const double height = meter.size.y;
  const std::string call = dash_call(words, dash);
  if (call.empty()) {
    draw_share(canvas, meter, dash.charge, faded(tint, 0.35));
  } else {
    canvas.box(meter.corner, meter.size, dash.on ? colour::text : tint);
  }
  if (is_ready(dash)) {
    draw_share(canvas, {meter.corner + Vec2{0, height * 1.08}, {meter.size.x, height * 0.3}}, dash.cheer, colour::text);
  }

  // A narrow one has its emblem in the score above it.
  const double indent = meter.size.x > 3.2 * height ? height * 0.8 : 0;
  const sf::Color ink = call.empty() ? tint : colour::night;
  if (indent > 0) draw_emblem(canvas, team, meter.corner + Vec2{height, height} / 2, height * 0.22, ink);
  canvas.text(call, meter.centre() + Vec2{indent / 2, 0},
              {height * 0.84, ink, Align::centre, meter.size.x - indent - 8});
}

}  // namespace

void draw_dash_meters(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world) {
  if (world.phase == Phase::results) return;
  const int count = static_cast<int>(world.snakes.size());
  for (int index = 0; index < count; ++index) {
    const World::Snake& snake = world.snakes[index];
    if (!snake.dash) continue;
    draw_meter(canvas, words, place_of_meter(frame, index, count), *snake.dash, snake.team,
               colour_of(world, snake.team));
  }
}

}  // namespace crowdsnake::display
