#include "shared/tally/merit_meter.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

// Within 45°, so that one of the four arrows is always a right way.
constexpr float right_way = 0.7F;

// Several times what the longest delay holds. It bounds the queue under a display that floods.
constexpr std::size_t most_delayed = 512;

}  // namespace

Duration MeritMeter::advance(const Merits& merits, Time now) {
  const Duration step = std::min(now - last_world_.value_or(now), longest_step);
  last_world_ = now;

  if (merits.delay == Duration{}) {
    show(merits);
  } else if (delayed_.size() < most_delayed) {
    delayed_.push_back({now + merits.delay, merits});
  }
  while (!delayed_.empty() && delayed_.front().due <= now) {
    show(delayed_.front().merits);
    delayed_.pop_front();
  }
  if (!seen_) return step;

  const double seconds = to_seconds(step);
  seconds_ += seconds;
  for (int team = 0; team < max_teams; ++team) {
    for (std::size_t way = 0; way < all_directions.size(); ++way) {
      const double merit = (merits.teams[team].ways[way] + seen_->teams[team].ways[way]) / 2.0;
      integrals_[team][way] += merit * seconds;
    }
  }
  return step;
}

void MeritMeter::stop() {
  last_world_.reset();
  seen_.reset();
  delayed_.clear();
  race_is_open_ = {};
}

bool MeritMeter::claim_first_turn(int team, std::optional<Direction> from, Direction to) {
  if (!race_is_open_[team] || !seen_) return false;
  const TeamMerits& merits = seen_->teams[team];
  const bool was_right = from && merits[*from] >= right_way;
  if (was_right || merits[to] < right_way) return false;
  race_is_open_[team] = false;
  return true;
}

void MeritMeter::show(const Merits& merits) {
  for (int team = 0; team < max_teams; ++team) {
    if (seen_ && merits.teams[team].meals > seen_->teams[team].meals) race_is_open_[team] = true;
  }
  seen_ = merits;
}

}  // namespace crowdsnake
