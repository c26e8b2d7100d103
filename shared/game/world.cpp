#include "shared/game/world.hpp"

namespace crowdsnake {

void fill_in(World& world) {
  const ModeRow& mode = row_of(world.mode);
  world.deadly = world.deadly || mode.deadly;
  world.cells = world.cells || mode.cells;
  if (tells_aim(world.phase) && world.aim.empty()) world.aim = mode.aim;
  if (world.phase == Phase::results && !world.outcome) world.outcome = outcome_of(world);
}

}  // namespace crowdsnake
