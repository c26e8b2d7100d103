#include "shared/match/best_scores.hpp"

#include <algorithm>

namespace crowdsnake {

Summary BestScores::add(const Result& result) {
  const int top = std::ranges::max(result.scores);
  int& best = best_.try_emplace({result.mode, result.pace, result.scores.size()}, top).first->second;
  if (top <= best) return {.best = best};

  const int beaten = best;
  best = top;
  return {.best = best, .beaten = beaten};
}

}  // namespace crowdsnake
