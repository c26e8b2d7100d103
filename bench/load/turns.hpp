#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "shared/base/random.hpp"

namespace crowdsnake::bench {

enum class Timing : std::uint8_t {
  irregular,  // each phone once a period, at a fresh moment
  metronome,  // each phone once a period, at the same moment
  poisson,    // any phone at any moment
  bursts      // each phone once in the first 300 ms of a period
};
constexpr auto names_of(Timing /*tag*/) {
  return std::to_array<std::string_view>({"irregular", "metronome", "poisson", "bursts"});
}

// Which phone votes when. Times are seconds from the start.
class Turns {
 public:
  // `rate` is a phone's votes a second.
  Turns(int phones, double rate, Timing timing, Random& random);

  // Infinite where nobody votes.
  double next_time() const { return next_time_; }
  int take_phone();

  bool is_between_bursts(double time) const;

 private:
  void schedule_next();

  double rate_;
  Timing timing_;
  Random& random_;
  std::vector<double> moments_;  // into a period, in order
  std::vector<int> phones_;      // whose moments those are
  std::int64_t taken_ = 0;
  double next_time_ = 0;
};

}  // namespace crowdsnake::bench
