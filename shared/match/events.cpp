#include "shared/match/events.hpp"

#include <algorithm>

#include "shared/game/stars.hpp"

namespace crowdsnake {
namespace {

constexpr int last_seconds = 10;
// More than the fastest replay moves on in one tick, and much less than a seek.
constexpr int longest_step_ticks = ticks_per_second / 4;

// Beyond a food's reach, for a dash and for the way that a head goes between two worlds.
constexpr double eating_margin = 160;

// Food also vanishes when its time is up, or when another snake eats it.
void add_meal_events(const World& from, const World& to, const World::Snake& eater, std::vector<Event>& events) {
  Event meal{Event::Kind::ate, eater.team};
  for (const World::Food& food : from.food) {
    const bool is_gone = std::ranges::find(to.food, food.at, &World::Food::at) == to.food.end();
    const bool is_near = within(food.at, eater.links.front(), food.reach + eating_margin);
    if (!is_gone || !is_near || !food.feeds(eater.team)) continue;
    meal.places.push_back(food.at);
    if (food.kind == FoodKind::gold) events.push_back({Event::Kind::gold, eater.team, {food.at}});
  }
  if (from.secret && from.food.empty()) meal.places.push_back(from.secret->food);
  events.push_back(std::move(meal));
}

bool is_dashing(const World::Snake& snake) { return snake.dash && snake.dash->on; }

void add_snake_events(const World& from, const World& to, std::vector<Event>& events) {
  for (std::size_t index = 0; index < to.snakes.size(); ++index) {
    const World::Snake& before = from.snakes[index];
    const World::Snake& after = to.snakes[index];
    if (after.links.empty()) continue;
    const Vec2 head = after.links.front();
    if (after.score > before.score) add_meal_events(from, to, after, events);
    if (after.links.size() < before.links.size()) {
      const std::vector<Vec2> lost{before.links.begin() + std::ssize(after.links), before.links.end()};
      events.push_back({after.armour ? Event::Kind::cut : Event::Kind::bit, after.team, lost});
    }
    if (before.alive && !after.alive) events.push_back({Event::Kind::bit, after.team, after.links});
    if (!is_dashing(before) && is_dashing(after)) events.push_back({Event::Kind::dashed, after.team, {head}});
    if (!before.stunned && after.stunned) events.push_back({Event::Kind::crashed, after.team, {head}});
  }
  if (stars_of(to) > stars_of(from)) events.push_back({Event::Kind::star});
}

void add_clock_event(const World& from, const World& to, std::vector<Event>& events) {
  const bool new_phase = to.phase != from.phase;
  const bool new_second = std::ceil(to.seconds_left.value_or(0)) != std::ceil(from.seconds_left.value_or(0));
  if (new_phase && to.phase == Phase::playing) {
    events.push_back({Event::Kind::began});
  } else if (new_phase && to.phase == Phase::results) {
    events.push_back({Event::Kind::ended});
  } else if (new_second && (to.phase == Phase::countdown || in_last_seconds(to))) {
    events.push_back({Event::Kind::counted});
  }
}

}  // namespace

bool follows(const World& from, const World& to) {
  return from.mode == to.mode && from.snakes.size() == to.snakes.size() && to.tick > from.tick &&
         to.tick - from.tick <= longest_step_ticks;
}

bool in_last_seconds(const World& world) {
  return world.phase == Phase::playing && world.seconds_left && *world.seconds_left <= last_seconds;
}

std::vector<Event> events_between(const World& from, const World& to) {
  std::vector<Event> events;
  if (follows(from, to)) add_snake_events(from, to, events);
  add_clock_event(from, to, events);
  return events;
}

}  // namespace crowdsnake
