#pragma once

#include <map>
#include <tuple>

#include "shared/game/round.hpp"

namespace crowdsnake {

// The top score so far, kept apart for each mode, pace, number of teams and set of twists.
class BestScores {
 public:
  // Returns a summary with the round's `best` and `beaten`.
  Summary add(const Settings& settings, const Result& result);

 private:
  std::map<std::tuple<Mode, Pace, int, Twists>, int> best_;
};

}  // namespace crowdsnake
