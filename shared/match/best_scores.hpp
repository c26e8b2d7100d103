#pragma once

#include <map>
#include <tuple>

#include "shared/game/round.hpp"

namespace crowdsnake {

// The top score so far, kept apart for each mode, pace and number of teams.
class BestScores {
 public:
  // Returns a summary with the round's `best` and `beaten`.
  Summary add(const Result& result);

 private:
  std::map<std::tuple<Mode, Pace, std::size_t>, int> best_;
};

}  // namespace crowdsnake
