#pragma once

#include "shared/game/round.hpp"

namespace crowdsnake {

// Takes rounds through their phases: lobby, countdown, playing, paused, results. A call that does not fit the
// phase is ignored.
class Phases {  // NOLINT(bugprone-exception-escape): as for its round
 public:
  static constexpr int countdown_ticks = 3 * ticks_per_second;
  static constexpr int results_ticks = 7 * ticks_per_second;  // where they end by themselves

  explicit Phases(const Settings& settings);

  // Returns the result on the tick that ends a round.
  std::optional<Result> step(const Tally& tally);

  void start(const Settings& settings);
  void pause();
  void resume();
  // The next step plays nothing, and gives the result.
  void end();
  // To the lobby, where a snake practises under these settings.
  void reset(const Settings& settings);

  Phase phase() const { return phase_; }
  bool between_rounds() const { return phase_ == Phase::lobby || phase_ == Phase::results; }
  const Settings& settings() const { return round_.settings(); }
  int teams() const { return team_count(settings()); }
  std::int64_t ticks() const { return round_.ticks(); }
  World world() const;

 private:
  void count_down();

  Round round_;
  Phase phase_ = Phase::lobby;
  int countdown_left_ = 0;
};

}  // namespace crowdsnake
