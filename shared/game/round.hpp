#pragma once

#include <variant>

#include "shared/base/checksum.hpp"
#include "shared/game/field.hpp"
#include "shared/game/grid.hpp"

namespace crowdsnake {

struct Result {
  Mode mode = Mode::coop;
  Pace pace = Pace::normal;
  std::uint64_t seed = 0;
  std::int64_t ticks = 0;
  std::vector<int> scores{};
  std::uint64_t checksum = 0;   // of the heads on every tick, and of the last world
  bool cut_short = false;       // a replay that ends before its round did
  bool unchecked = false;       // a replay's word for it, which its tallies were not shown to give
  bool ended_early = false;     // by the host
  std::vector<int> forfeits{};  // in the arena: the teams whose bots failed, and whose snakes drifted on

  bool operator==(const Result&) const = default;
};

// The game itself: a pure function of its settings and one tally per tick.
class Round {  // NOLINT(bugprone-exception-escape): libstdc++'s deque allocates when it is moved
 public:
  explicit Round(const Settings& settings) : Round(settings, rules_for(settings)) {}
  Round(const Settings& settings, const Rules& rules);

  void step(const Tally& tally);
  // Makes it over where it stands.
  void end();

  const Settings& settings() const { return settings_; }
  std::int64_t ticks() const { return ticks_; }
  bool over() const;
  World world(Phase phase = Phase::playing) const;
  Result result() const;

 private:
  Settings settings_;
  Rules rules_;
  std::variant<Field, Grid> board_;
  std::int64_t ticks_ = 0;
  std::vector<int> goal_;
  Checksum checksum_;
  bool ended_early_ = false;
};

}  // namespace crowdsnake
