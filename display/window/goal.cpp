#include "display/window/goal.hpp"

#include "display/facts.hpp"

namespace crowdsnake::display {
namespace {

void draw_goal_star(Canvas& canvas, Vec2 at, double radius, bool is_earned, std::string_view label) {
  draw_star(canvas, at, radius, is_earned ? colour::gold : colour::quiet);
  if (!is_earned) draw_star(canvas, at, radius * 0.86, colour::night);
  canvas.text(label, at, {radius * 0.58, is_earned ? colour::night : colour::text, Align::centre, radius});
}

}  // namespace

void draw_goal(Canvas& canvas, const Frame& frame, const World& world) {
  const std::span<const int> goal = shown_goal(world);
  const double radius = frame.size.y / 2;
  const double pitch = frame.size.x / most_stars;
  const Vec2 bar{pitch - 1.5 * radius, radius * 0.36};
  Vec2 pen{frame.corner.x, frame.centre().y};
  double last = 0;
  for (const int needed : goal) {
    const int score = world.snakes.front().score;
    const double share = std::clamp((score - last) / std::max(needed - last, 1.0), 0.0, 1.0);
    const Vec2 corner = pen + Vec2{-0.2 * radius, 0};
    canvas.box(corner, bar, colour::line);
    if (share > 0) canvas.box(corner, {bar.x * share, bar.y}, colour::gold);
    pen.x += pitch;
    draw_goal_star(canvas, pen - Vec2{radius * 0.95, 0}, radius, score >= needed, std::to_string(needed));
    last = needed;
  }
}

void draw_earned_stars(Canvas& canvas, Vec2 middle, double radius, const World& world, int earned) {
  const std::span<const int> goal = shown_goal(world);
  for (int star = 0; star < most_stars; ++star) {
    const std::string label = star < std::ssize(goal) ? std::to_string(goal[star]) : "";
    draw_goal_star(canvas, middle + Vec2{(star - 1) * 2.1 * radius, 0}, radius, star < earned, label);
  }
}

}  // namespace crowdsnake::display
