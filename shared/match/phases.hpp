#pragma once

#include "shared/game/round.hpp"

namespace crowdsnake {

// Takes rounds through their phases: lobby, countdown, playing, paused, results. A call that does not fit the
// phase is ignored. Each round's seed is one more than the last one's.
class Phases {
 public:
  static constexpr int countdown_ticks = 3 * ticks_per_second;
  static constexpr int results_ticks = 7 * ticks_per_second;

  // With `timed_results` the results give way to the lobby by themselves.
  Phases(const Settings& settings, bool timed_results);

  // Returns the result on the tick that ends a round.
  std::optional<Result> step(const Tally& tally);

  void start();
  void pause();
  void resume();
  void reset();
  void set_mode(Mode mode);
  void set_pace(Pace pace);

  Phase phase() const { return phase_; }
  bool between_rounds() const { return phase_ == Phase::lobby || phase_ == Phase::results; }
  const Settings& settings() const { return settings_; }
  std::int64_t ticks() const { return round_.ticks(); }
  World world() const;

 private:
  void enter(Phase phase, std::optional<int> ticks = std::nullopt);

  Settings settings_;
  bool timed_results_;
  Round round_;
  Phase phase_ = Phase::lobby;
  std::optional<int> phase_ticks_left_;
};

}  // namespace crowdsnake
