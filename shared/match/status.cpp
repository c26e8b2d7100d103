#include "shared/match/status.hpp"

namespace crowdsnake {

Status status_of(const World& world) {
  Status status{.phase = world.phase, .mode = world.mode, .scores = world.scores(), .seconds_left = world.seconds_left};
  if (world.phase == Phase::results) status.outcome = world.outcome;
  status.match = world.match;
  status.step = world.step;
  status.choices = world.choices;
  status.offers = world.offers;
  status.rankings_off = world.rankings_off;
  status.resting_off = world.resting_off;
  status.team_codes = world.team_codes;
  for (const World::Snake& snake : world.snakes) {
    if (snake.dash) status.dashes.push_back(*snake.dash);
  }
  return status;
}

}  // namespace crowdsnake
