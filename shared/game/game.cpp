#include "shared/game/game.hpp"

namespace crowdsnake {
namespace {

Round practice(const Settings& settings) { return {settings, practice_rules_for(settings)}; }

}  // namespace

Game::Game(const Settings& settings, bool timed_results)
    : settings_(settings), timed_results_(timed_results), round_(practice(settings)) {}

std::optional<Result> Game::step(const Tally& tally) {
  if (phase_ == Phase::lobby || phase_ == Phase::playing) {
    round_.step(tally);
    if (!round_.over()) return std::nullopt;
    enter(Phase::results, timed_results_ ? std::optional{results_ticks} : std::nullopt);
    return round_.result();
  }
  if (phase_ticks_left_ && --*phase_ticks_left_ == 0) {
    if (phase_ == Phase::countdown) {
      enter(Phase::playing);
    } else {
      reset();
    }
  }
  return std::nullopt;
}

void Game::start() {
  if (!between_rounds()) return;
  round_ = Round{settings_};
  ++settings_.seed;
  enter(Phase::countdown, countdown_ticks);
}

void Game::pause() {
  if (!between_rounds()) enter(Phase::paused);
}

void Game::resume() {
  if (phase_ == Phase::paused) enter(Phase::countdown, countdown_ticks);
}

void Game::reset() {
  round_ = practice(settings_);
  enter(Phase::lobby);
}

void Game::set_mode(Mode mode) {
  if (!between_rounds()) return;
  settings_.mode = mode;
  reset();
}

void Game::set_pace(Pace pace) {
  if (!between_rounds()) return;
  settings_.pace = pace;
  reset();
}

World Game::world() const {
  World world = round_.world();
  world.phase = phase_;
  if (phase_ != Phase::playing) world.seconds_left = std::nullopt;
  if (phase_ticks_left_) world.seconds_left = static_cast<double>(*phase_ticks_left_) / ticks_per_second;
  return world;
}

void Game::enter(Phase phase, std::optional<int> ticks) {
  phase_ = phase;
  phase_ticks_left_ = ticks;
}

}  // namespace crowdsnake
