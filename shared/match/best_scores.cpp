#include "shared/match/best_scores.hpp"

#include <algorithm>
#include <span>

namespace crowdsnake {

Summary BestScores::add(const Settings& settings, const Result& result) {
  // The machine's score, which comes last, sets no record.
  const int teams = team_count(settings);
  const int top = std::ranges::max(std::span{result.scores}.first(teams));
  int& best = best_.try_emplace({settings.mode, settings.pace, teams, settings.twists}, top).first->second;
  if (top <= best) return {.best = best};

  const int beaten = best;
  best = top;
  return {.best = best, .beaten = beaten};
}

}  // namespace crowdsnake
