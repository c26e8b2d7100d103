#include "shared/crowd/raider.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

// What a turn and a miss cost, as a distance. Without it, whatever is nearest would win whatever it is worth.
constexpr double overhead = 100;
// Scraps this near to each other are eaten in one pass.
constexpr double heap_radius = 100;
// A cut costs the rival its links for certain, but a moving link is often missed.
constexpr double worth_of_cut_link = 0.8;
constexpr double striking_distance = 450;
constexpr double threat_distance = 90;

struct Target {
  Vec2 at{};
  double appeal = 0;
  bool is_cut = false;
};

Target best_food(const World& world, const World::Snake& snake) {
  const Vec2 head = snake.links.front();
  Target best{world.field / 2};
  for (const World::Food& food : world.food) {
    double worth = 0;
    for (const World::Food& other : world.food) worth += within(food.at, other.at, heap_radius) ? other.worth : 0;
    const double appeal = worth / (distance(head, food.at) + overhead);
    if (appeal > best.appeal) best = {food.at, appeal};
  }
  return best;
}

// A dragged link moves toward the one before it, so the head aims at where a link further forward is now.
Target best_cut(const World::Snake& snake, const World::Snake& rival) {
  const Vec2 head = snake.links.front();
  const int links = static_cast<int>(rival.links.size());
  Target best;
  for (int index = rival.armour.value_or(links) + 1; index < links; ++index) {
    const double spacing = std::max(distance(rival.links[0], rival.links[1]), 1.0);
    const double seconds = distance(head, rival.links[index]) / std::max(length(snake.velocity), 1.0);
    const int ahead = index - static_cast<int>(length(rival.velocity) * seconds / spacing);
    const Vec2 at = ahead >= 0 ? rival.links[ahead] : rival.links[0] + unit_or(rival.velocity, {}) * (-ahead * spacing);
    const double appeal = (links - index) * worth_of_cut_link / (distance(head, at) + overhead);
    if (appeal > best.appeal) best = {at, appeal, true};
  }
  return best;
}

bool is_threatened(const World& world, const World::Snake& snake) {
  for (std::size_t index = snake.armour.value_or(0); index < snake.links.size(); ++index) {
    for (const World::Snake& rival : world.snakes) {
      if (rival.team == snake.team || rival.links.empty()) continue;
      if (within(rival.links.front(), snake.links[index], threat_distance)) return true;
    }
  }
  return false;
}

}  // namespace

Buttons raid(const World& world, const World::Snake& snake) {
  Target target = best_food(world, snake);
  for (const World::Snake& rival : world.snakes) {
    if (rival.team == snake.team) continue;
    if (const Target cut = best_cut(snake, rival); cut.appeal > target.appeal) target = cut;
  }
  const Vec2 head = snake.links.front();
  const Buttons way = buttons_of(nearest_direction(past_rocks(world, head, target.at - head, length(snake.velocity))));
  const bool strikes = target.is_cut && within(head, target.at, striking_distance);
  const bool is_charged = snake.dash && snake.dash->is_charged();
  return is_charged && (strikes || is_threatened(world, snake)) ? way | Button::a : way;
}

}  // namespace crowdsnake
