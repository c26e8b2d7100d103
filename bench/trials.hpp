#pragma once

#include <algorithm>
#include <string>

#include "bench/simulation.hpp"

// Many simulated rounds, their statistics, and the verdict on each figure.
namespace crowdsnake::bench {

// Seeds 1 to `count`, on two threads.
std::vector<TrialResult> play_seeds(const Trial& trial, int count);
int seeds_for(int players);

template <class Measure>
double mean_of(const std::vector<TrialResult>& rounds, Measure measure) {
  double sum = 0;
  for (const TrialResult& round : rounds) sum += measure(round);
  return sum / static_cast<double>(rounds.size());
}

template <class Measure>
double median_of(std::vector<TrialResult> rounds, Measure measure) {
  std::ranges::sort(rounds, {}, measure);
  return measure(rounds[rounds.size() / 2]);
}

template <class Predicate>
double percent_of(const std::vector<TrialResult>& rounds, Predicate holds) {
  return 100 * mean_of(rounds, [&](const TrialResult& round) { return holds(round) ? 1 : 0; });
}

// Of two snakes. A draw is no win.
double percent_won(const std::vector<TrialResult>& rounds, int team);

double food_a_minute_of(const std::vector<TrialResult>& rounds);
double food_a_minute(Trial trial, int players, bool plain_sum = false);

// Each gives the figure with its target, and remembers a miss.
std::string judged(double value, bool met, std::string_view target);
std::string at_least(double value, double target);
std::string under(double value, double target);
std::string from_to(double value, double least, double most);
bool all_targets_met();

}  // namespace crowdsnake::bench
