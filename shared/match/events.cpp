#include "shared/match/events.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

constexpr int last_seconds = 10;
// More than the fastest replay moves on in one tick, and much less than a seek.
constexpr int longest_step_ticks = ticks_per_second / 4;

std::vector<Vec2> vanished_food(const World& from, const World& to, int team) {
  std::vector<Vec2> places;
  for (const World::Food& food : from.food) {
    const bool is_gone = std::ranges::find(to.food, food.at, &World::Food::at) == to.food.end();
    if (is_gone && food.feeds(team)) places.push_back(food.at);
  }
  return places;
}

void add_snake_events(const World& from, const World& to, std::vector<Event>& events) {
  for (std::size_t index = 0; index < to.snakes.size(); ++index) {
    const World::Snake& before = from.snakes[index];
    const World::Snake& after = to.snakes[index];
    if (after.score > before.score)
      events.push_back({Event::Kind::ate, after.team, vanished_food(from, to, after.team)});
    if (after.links.size() < before.links.size()) {
      events.push_back(
          {Event::Kind::bit, after.team, {before.links.begin() + std::ssize(after.links), before.links.end()}});
    }
    if (before.alive && !after.alive) events.push_back({Event::Kind::bit, after.team, after.links});
  }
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
