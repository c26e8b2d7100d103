#include "shared/game/world.hpp"

namespace crowdsnake {
namespace {

Phrase aim_of(const World& world) {
  const bool has_many_teams = world.mode == Mode::teams && world.team_count() > fewest_rivals;
  return {.key = "setup.aim." + std::string{has_many_teams ? "many_teams" : name_of(world.mode)}};
}

}  // namespace

void fill_in(World& world) {
  const ModeRow& mode = row_of(world.mode);
  world.deadly = world.deadly || mode.deadly;
  world.cells = world.cells || mode.cells;
  if (tells_aim(world.phase) && world.aim.empty()) world.aim = aim_of(world);
  if (world.phase == Phase::results && !world.outcome) world.outcome = outcome_of(world);
}

}  // namespace crowdsnake
