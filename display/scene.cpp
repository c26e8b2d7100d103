#include "display/scene.hpp"

#include <algorithm>

#include "shared/match/events.hpp"

namespace crowdsnake::display {

void Scene::advance(World next) {
  previous = std::move(world);
  world = std::move(next);
  events.insert(events.end(), world.events.begin(), world.events.end());
  std::erase_if(moments, [this](const Moment& moment) {
    return world.phase != Phase::playing || world.tick < moment.tick || world.tick - moment.tick > ticks_per_second;
  });
  for (const Event& event : world.events) moments.push_back({event, world.tick});
}

World blend(const World& from, const World& to, double share) {
  World world = to;
  if (!follows(from, to) || to.cells) return world;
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
