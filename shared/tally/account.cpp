#include "shared/tally/account.hpp"

#include <algorithm>
#include <cmath>

namespace crowdsnake {

int Score::points() const { return static_cast<int>(std::lround(std::max(merit_seconds, 0.0) * points_a_second)); }

Score& Score::operator+=(const Score& more) {
  merit_seconds += more.merit_seconds;
  seconds_voted += more.seconds_voted;
  first_turns += more.first_turns;
  cheers += more.cheers;
  return *this;
}

// A plain mean until the memory is full. From then on each second pushes out a share of the past.
void Record::add(double merit_seconds, double more_seconds) {
  if (more_seconds <= 0) return;
  const double total = seconds + more_seconds;
  mean = static_cast<float>((static_cast<double>(mean) * seconds + merit_seconds) / total);
  seconds = std::min(static_cast<float>(total), memory_seconds);
}

void Record::review() {
  if (seconds < trial_seconds) return;
  if (mean < poor_below) verdict = Verdict::poor;
  if (mean > good_above) verdict = Verdict::fair;
}

void Account::add(double merit_seconds, double seconds) {
  score.merit_seconds += merit_seconds;
  score.seconds_voted += static_cast<float>(seconds);
  record.add(merit_seconds, seconds);
}

}  // namespace crowdsnake
