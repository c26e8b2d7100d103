#include "shared/match/status.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

// A pad shows the charge while it rises, and then the cheer.
int progress_step_of(const Dash& dash) {
  constexpr int steps = 10;
  return static_cast<int>(steps * std::clamp(dash.is_charged() ? dash.cheer : dash.charge, 0.0, 1.0));
}

}  // namespace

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
  status.chat = world.chat;
  for (const World::Snake& snake : world.snakes) {
    if (snake.dash) status.dashes.push_back(*snake.dash);
  }
  return status;
}

MeterChange change_between(const std::vector<Dash>& before, const std::vector<Dash>& after) {
  const auto has_same_state = [](const Dash& one, const Dash& other) {
    return one.on == other.on && one.is_charged() == other.is_charged();
  };
  if (!std::ranges::equal(before, after, has_same_state)) return MeterChange::state;
  if (!std::ranges::equal(before, after, {}, progress_step_of, progress_step_of)) return MeterChange::progress;
  return MeterChange::none;
}

}  // namespace crowdsnake
