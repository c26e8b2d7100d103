#include "shared/game/cuts.hpp"

#include <algorithm>

#include "shared/game/field.hpp"

namespace crowdsnake {
namespace {

int links_kept_by(const Snake& snake, const Field& field, const Rules& rules) {
  const int links = static_cast<int>(snake.links.size());
  for (int index = armour_of(snake, rules); index < links; ++index) {
    for (const Snake& rival : field.snakes) {
      if (&rival != &snake && within(rival.head(), snake.links[index], rules.bite_distance)) return index;
    }
  }
  return links;
}

}  // namespace

int armour_of(const Snake& snake, const Rules& rules) {
  const int links = static_cast<int>(snake.links.size());
  if (!rules.cuts || snake.grace_ticks > 0 || snake.dash.is_on()) return links;
  return std::max(rules.start_links, static_cast<int>(links * rules.cuts->armoured_share));
}

// A cut moves no head, so the order of the snakes makes no difference.
void cut_snakes(Field& field, const Rules& rules) {
  if (!rules.cuts) return;
  for (Snake& snake : field.snakes) {
    if (snake.grace_ticks > 0) --snake.grace_ticks;
    const int kept = links_kept_by(snake, field, rules);
    if (kept == std::ssize(snake.links)) continue;
    for (std::size_t index = kept; index < snake.links.size(); ++index) {
      field.food.push_back({.at = snake.links[index], .kind = FoodKind::scrap, .life_ticks = rules.cuts->scrap_ticks});
    }
    snake.links.resize(kept);
    snake.score = kept;
    snake.grace_ticks = rules.cuts->grace_ticks;
  }
}

}  // namespace crowdsnake
