#pragma once

#include "display/scene.hpp"

namespace crowdsnake::bench {

// Two winding snakes of 200 links, with votes in every direction and everyone cheering.
inline display::Scene busy_scene(int players) {
  display::Scene scene{.join_url = "http://192.168.1.20:8080/"};
  scene.qr = make_qr_code(scene.join_url);
  scene.world = Round{{.mode = Mode::teams}}.world();
  scene.tally.team_count = 2;
  for (World::Snake& snake : scene.world.snakes) {
    snake.links.clear();
    for (int index = 0; index < 200; ++index) {
      snake.links.push_back({100.0 + 7 * index, 250 + 400 * snake.team + 150 * std::sin(index * 0.24)});
    }
    TeamTally& team = scene.tally.teams[snake.team];
    team.players = team.action = players / 2;
    for (int voter = 0; voter < team.players; ++voter) ++team.votes[std::max(voter % 12 - 4, 0)];
  }
  scene.previous = scene.world;
  ++scene.world.tick;
  return scene;
}

// The same snakes, half of which can be cut, among 300 scraps.
inline display::Scene busy_raid(int players) {
  display::Scene scene = busy_scene(players);
  for (World::Snake& snake : scene.world.snakes) {
    snake.armour = 100;
    snake.dash = Dash{.charge = 1, .cheer = 0.5};
  }
  for (int row = 0; row < 10; ++row) {
    for (int column = 0; column < 30; ++column) {
      scene.world.food.push_back({.at = {60.0 + 50 * column, 200.0 + 66 * row}, .kind = FoodKind::scrap, .life = 0.5});
    }
  }
  return scene;
}

}  // namespace crowdsnake::bench
