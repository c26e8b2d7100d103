#include "shared/match/phases.hpp"

namespace crowdsnake {
namespace {

Round practice(const Settings& settings) { return {settings, practice_rules_for(settings)}; }

}  // namespace

Phases::Phases(const Settings& settings) : round_(practice(settings)) {}

std::optional<Result> Phases::step(const Tally& tally) {
  if (phase_ == Phase::lobby || phase_ == Phase::playing) round_.step(tally);
  if (!between_rounds() && round_.over()) {
    phase_ = Phase::results;
    return round_.result();
  }
  if (phase_ != Phase::countdown) return std::nullopt;
  --countdown_left_;
  if (countdown_left_ == 0) phase_ = Phase::playing;
  return std::nullopt;
}

void Phases::start(const Settings& settings) {
  if (!between_rounds()) return;
  round_ = Round{settings};
  count_down();
}

void Phases::pause() {
  if (!between_rounds()) phase_ = Phase::paused;
}

void Phases::resume() {
  if (phase_ == Phase::paused) count_down();
}

void Phases::end() {
  if (!between_rounds()) round_.end();
}

void Phases::reset(const Settings& settings) { *this = Phases{settings}; }

World Phases::world() const {
  World world = round_.world(phase_);
  if (phase_ == Phase::countdown) world.seconds_left = static_cast<double>(countdown_left_) / ticks_per_second;
  return world;
}

void Phases::count_down() {
  phase_ = Phase::countdown;
  countdown_left_ = countdown_ticks;
}

}  // namespace crowdsnake
