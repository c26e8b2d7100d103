#pragma once

#include "shared/game/world.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// Each team's agreement over a round, as evenly spaced means. Their number is bounded however long the round is.
class AgreementLog {
 public:
  static constexpr std::size_t most_samples = 64;

  // Once a tick.
  void add(const Tally& tally);

  std::vector<Summary::Agreement> by_team(int teams) const;

 private:
  using Sample = std::array<double, max_teams>;

  void halve_samples();

  std::vector<Sample> samples_;
  Sample sum_{};
  int ticks_ = 0;
  int ticks_per_sample_ = 4;
};

}  // namespace crowdsnake
