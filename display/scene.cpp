#include "display/scene.hpp"

#include <algorithm>
#include <utility>

namespace crowdsnake::display {
namespace {

bool follows(const World& from, const World& to) {
  return from.mode == to.mode && from.snakes.size() == to.snakes.size() && to.tick > from.tick &&
         to.tick - from.tick <= ticks_per_second / 4;
}

std::vector<Vec2> vanished_food(const World& from, const World& to, int team) {
  std::vector<Vec2> places;
  for (const World::Food& food : from.food) {
    if (food.feeds(team) && std::ranges::find(to.food, food.at, &World::Food::at) == to.food.end())
      places.push_back(food.at);
  }
  return places;
}

void note_snakes(const World& from, const World& to, std::vector<Happening>& happenings) {
  for (std::size_t index = 0; index < to.snakes.size(); ++index) {
    const World::Snake& before = from.snakes[index];
    const World::Snake& after = to.snakes[index];
    if (after.score > before.score)
      happenings.push_back({Happening::Kind::ate, after.team, vanished_food(from, to, after.team)});
    if (after.links.size() < before.links.size()) {
      happenings.push_back(
          {Happening::Kind::bit, after.team, {before.links.begin() + std::ssize(after.links), before.links.end()}});
    }
    if (before.alive && !after.alive) happenings.push_back({Happening::Kind::bit, after.team, after.links});
  }
}

}  // namespace

void Scene::advance(World next) {
  previous = std::exchange(world, std::move(next));
  if (follows(previous, world)) note_snakes(previous, world, happenings);

  const bool new_phase = world.phase != previous.phase;
  const bool new_second = std::ceil(world.seconds_left.value_or(0)) != std::ceil(previous.seconds_left.value_or(0));
  if (new_phase && world.phase == Phase::playing) {
    happenings.push_back({Happening::Kind::began});
  } else if (new_phase && world.phase == Phase::results) {
    happenings.push_back({Happening::Kind::ended});
  } else if (new_second && (world.phase == Phase::countdown || in_last_seconds())) {
    happenings.push_back({Happening::Kind::counted});
  }
}

bool Scene::in_last_seconds() const {
  return world.phase == Phase::playing && world.seconds_left && *world.seconds_left <= last_seconds;
}

World blend(const World& from, const World& to, double share) {
  World world = to;
  if (!follows(from, to) || to.mode == Mode::grid) return world;
  for (std::size_t index = 0; index < world.snakes.size(); ++index) {
    std::vector<Vec2>& links = world.snakes[index].links;
    const std::vector<Vec2>& earlier = from.snakes[index].links;
    for (std::size_t link = 0; link < std::min(links.size(), earlier.size()); ++link) {
      links[link] = between(earlier[link], links[link], share);
    }
  }
  return world;
}

}  // namespace crowdsnake::display
