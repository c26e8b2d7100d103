#include "shared/match/status.hpp"

namespace crowdsnake {

Status status_of(const World& world) {
  Status status{.phase = world.phase, .mode = world.mode, .scores = world.scores(), .seconds_left = world.seconds_left};
  if (world.phase == Phase::results) status.outcome = world.outcome;
  return status;
}

}  // namespace crowdsnake
