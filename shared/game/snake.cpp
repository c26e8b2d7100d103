#include "shared/game/snake.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

Vec2 inside(Vec2 point, const Rules& rules) {
  const double margin = rules.link_radius;
  return {std::clamp(point.x, margin, rules.field.x - margin), std::clamp(point.y, margin, rules.field.y - margin)};
}

double wall_distance(Vec2 point, const Rules& rules) {
  return std::min({point.x, point.y, rules.field.x - point.x, rules.field.y - point.y});
}

void drag_chain(Snake& snake, const Rules& rules) {
  Vec2 backward = -snake.motion.heading;
  for (std::size_t index = 1; index < snake.links.size(); ++index) {
    const Vec2 leader = snake.links[index - 1];
    backward = unit_or(snake.links[index] - leader, backward);
    snake.links[index] = inside(leader + backward * rules.link_spacing, rules);
  }
}

// Puts the links along the trail, and drops the trail that lies more than two links behind the tail.
void follow_trail(Snake& snake, const Rules& rules) {
  if (snake.trail.empty() || snake.trail.front() != snake.head()) snake.trail.push_front(snake.head());

  const std::size_t places = snake.links.size() + 2;
  std::size_t link = 1;
  std::size_t point = 1;
  for (double walked = 0; point < snake.trail.size() && link < places; ++point) {
    const Vec2 from = snake.trail[point - 1];
    const Vec2 to = snake.trail[point];
    const double step = distance(from, to);
    for (; link < places; ++link) {
      const double rest = static_cast<double>(link) * rules.link_spacing - walked;
      if (rest > step) break;
      if (link < snake.links.size()) snake.links[link] = between(from, to, rest / step);
    }
    walked += step;
  }
  snake.trail.resize(point);
  for (; link < snake.links.size(); ++link) snake.links[link] = snake.trail.back();
}

void place_body(Snake& snake, const Rules& rules) {
  if (rules.deadly) {
    follow_trail(snake, rules);
  } else {
    drag_chain(snake, rules);
  }
}

std::optional<std::size_t> bitten_link(const Snake& snake, const Rules& rules) {
  for (std::size_t index = rules.safe_links + 1; index < snake.links.size(); ++index) {
    if (within(snake.head(), snake.links[index], rules.bite_distance)) return index;
  }
  return std::nullopt;
}

}  // namespace

Snake make_snake(Vec2 head, Vec2 heading, const Rules& rules) {
  Snake snake{.motion = {.heading = heading, .speed = rules.handling.floor}};
  snake.links.assign(rules.start_links, head);
  for (int index = 1; index < rules.start_links; ++index) {
    snake.links[index] = head - heading * (index * rules.link_spacing);
  }
  if (rules.cuts) snake.score = rules.start_links;
  return snake;
}

void steer(Snake& snake, Vec2 pull, const Rules& rules) {
  const Vec2 to_middle = rules.field / 2 - snake.head();
  const bool adrift = pull == Vec2{} && !rules.deadly && wall_distance(snake.head(), rules) <= rules.idle_wall_distance;
  const Handling handling = handling_of(snake.dash, rules);
  adjust_speed(snake.motion, length(pull), handling, tick_seconds);
  turn_toward(snake.motion, adrift ? to_middle : pull, to_middle, handling, tick_seconds);
}

void move(Snake& snake, const Rules& rules) {
  if (snake.stun_ticks > 0) return;
  const Vec2 ahead = snake.head() + snake.motion.velocity() * tick_seconds;
  snake.links.front() = inside(ahead, rules);
  snake.wall_ticks = snake.head() == ahead ? 0 : snake.wall_ticks + 1;
  place_body(snake, rules);
}

void collide(Snake& snake, const Rules& rules) {
  if (rules.deadly) {
    snake.alive = snake.wall_ticks < rules.wall_death_ticks && !bitten_link(snake, rules);
  } else if (snake.grace_ticks > 0) {
    --snake.grace_ticks;
  } else if (const auto link = bitten_link(snake, rules)) {
    snake.links.resize(std::max<std::size_t>(*link, rules.start_links));
    snake.grace_ticks = rules.grace_ticks;
  }
}

void grow(Snake& snake, int worth, const Rules& rules) {
  snake.score += worth;
  const Vec2 tail = snake.links.back();
  snake.links.insert(snake.links.end(), rules.cuts ? worth : 1, tail);
  place_body(snake, rules);
}

}  // namespace crowdsnake
