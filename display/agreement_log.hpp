#pragma once

#include <vector>

#include "shared/tally/tally.hpp"

namespace crowdsnake::display {

// Each team's agreement over a round, as evenly spaced means. Their number is bounded however long the round is.
class AgreementLog {
 public:
  using Sample = std::array<double, max_teams>;
  static constexpr std::size_t most_samples = 64;

  // Once a tick.
  void add(const Tally& tally);

  const std::vector<Sample>& samples() const { return samples_; }
  double mean(int team) const;

 private:
  std::vector<Sample> samples_;
  Sample sum_{};
  int ticks_ = 0;
  int ticks_per_sample_ = 4;
};

}  // namespace crowdsnake::display
