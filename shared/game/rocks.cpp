#include "shared/game/rocks.hpp"

#include <algorithm>

#include "shared/game/field.hpp"

namespace crowdsnake {
namespace {

constexpr std::size_t rock_count = 5;
constexpr int rock_tries = 500;
constexpr double smallest_radius = 40;
constexpr double largest_radius = 64;
constexpr double rock_wall_distance = 170;
constexpr double rock_rock_distance = 300;
constexpr double rock_start_distance = 130;

constexpr int stun_ticks = ticks_per_second;
// A head that slides along a rock is not stunned again and again.
constexpr int ticks_between_stuns = ticks_per_second;

// Out of the snake's way for its first second, too.
bool is_clear_of(const Snake& snake, Vec2 spot) {
  const Vec2 ahead = snake.head() + snake.motion.heading * rock_start_distance;
  const auto is_near = [spot](Vec2 point) { return within(point, spot, rock_start_distance); };
  return !is_near(ahead) && std::ranges::none_of(snake.links, is_near);
}

// Says whether it had to.
bool push_out(Vec2& link, const Field& field, const Rules& rules) {
  for (const Rock& rock : field.rocks) {
    const double gap = rock.radius + rules.link_radius;
    if (!within(link, rock.at, gap)) continue;
    link = rock.at + unit_or(link - rock.at, {0, -1}) * gap;
    return true;
  }
  return false;
}

}  // namespace

void place_rocks(Field& field, const Rules& rules) {
  for (int attempt = 0; attempt < rock_tries && field.rocks.size() < rock_count; ++attempt) {
    const Vec2 spot{field.random.uniform(rock_wall_distance, rules.field.x - rock_wall_distance),
                    field.random.uniform(rock_wall_distance, rules.field.y - rock_wall_distance)};
    const auto is_clear = [spot](const Snake& snake) { return is_clear_of(snake, spot); };
    const auto is_near = [spot](const Rock& rock) { return within(rock.at, spot, rock_rock_distance); };
    if (!std::ranges::all_of(field.snakes, is_clear) || std::ranges::any_of(field.rocks, is_near)) continue;
    field.rocks.push_back({spot, field.random.uniform(smallest_radius, largest_radius)});
  }
}

void hit_rocks(Field& field, const Rules& rules) {
  for (Snake& snake : field.snakes) {
    if (snake.stun_ticks > 0) {
      --snake.stun_ticks;
      continue;
    }
    for (std::size_t index = 1; index < snake.links.size(); ++index) push_out(snake.links[index], field, rules);
    ++snake.ticks_since_rock;
    if (!push_out(snake.links.front(), field, rules)) continue;
    if (snake.ticks_since_rock > ticks_between_stuns) snake.stun_ticks = stun_ticks;
    snake.ticks_since_rock = 0;
  }
}

}  // namespace crowdsnake
