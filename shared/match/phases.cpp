#include "shared/match/phases.hpp"

namespace crowdsnake {
namespace {

Round practice(const Settings& settings) { return {settings, practice_rules_for(settings)}; }

}  // namespace

Phases::Phases(const Settings& settings, bool timed_results)
    : settings_(settings), timed_results_(timed_results), round_(practice(settings)) {}

std::optional<Result> Phases::step(const Tally& tally) {
  if (phase_ == Phase::lobby || phase_ == Phase::playing) {
    round_.step(tally);
    if (!round_.over()) return std::nullopt;
    enter(Phase::results, timed_results_ ? std::optional{results_ticks} : std::nullopt);
    return round_.result();
  }
  if (!phase_ticks_left_) return std::nullopt;
  --*phase_ticks_left_;
  if (*phase_ticks_left_ > 0) return std::nullopt;
  if (phase_ == Phase::countdown) {
    enter(Phase::playing);
  } else {
    reset();
  }
  return std::nullopt;
}

void Phases::start() {
  if (!between_rounds()) return;
  round_ = Round{settings_};
  ++settings_.seed;
  enter(Phase::countdown, countdown_ticks);
}

void Phases::pause() {
  if (!between_rounds()) enter(Phase::paused);
}

void Phases::resume() {
  if (phase_ == Phase::paused) enter(Phase::countdown, countdown_ticks);
}

void Phases::reset() {
  round_ = practice(settings_);
  enter(Phase::lobby);
}

void Phases::set_mode(Mode mode) {
  if (!between_rounds()) return;
  settings_.mode = mode;
  reset();
}

void Phases::set_pace(Pace pace) {
  if (!between_rounds()) return;
  settings_.pace = pace;
  reset();
}

World Phases::world() const {
  World world = round_.world(phase_);
  if (phase_ticks_left_) world.seconds_left = static_cast<double>(*phase_ticks_left_) / ticks_per_second;
  return world;
}

void Phases::enter(Phase phase, std::optional<int> ticks) {
  phase_ = phase;
  phase_ticks_left_ = ticks;
}

}  // namespace crowdsnake
