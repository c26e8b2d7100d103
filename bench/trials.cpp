#include "bench/trials.hpp"

#include <fmt/format.h>

#include <future>

namespace crowdsnake::bench {
namespace {

bool all_met = true;

}  // namespace

std::vector<TrialResult> play_seeds(const Trial& trial, int count) {
  std::vector<TrialResult> results(count);
  const Rules rules = rules_for(trial.settings);
  const auto play_from = [&](int first) {
    for (int index = first; index < count; index += 2) results[index] = simulate(trial, rules, index + 1);
  };
  auto other = std::async(std::launch::async, play_from, 1);
  play_from(0);
  other.get();
  return results;
}

int seeds_for(int players) {
  if (players <= 30) return 1000;
  return players <= 300 ? 200 : 10;
}

double percent_won(const std::vector<TrialResult>& rounds, int team) {
  return percent_of(rounds, [team](const TrialResult& round) { return round.scores[team] > round.scores[1 - team]; });
}

double food_a_minute_of(const std::vector<TrialResult>& rounds) {
  return mean_of(rounds, [](const TrialResult& round) { return round.scores[0] * 60 / round.seconds; });
}

double food_a_minute(Trial trial, int players, bool plain_sum) {
  trial.teams[0].players = players;
  trial.plain_sum = plain_sum;
  return food_a_minute_of(play_seeds(trial, seeds_for(players)));
}

std::string judged(double value, bool met, std::string_view target) {
  all_met = all_met && met;
  return fmt::format("{:.1f} ({}{})", value, met ? "" : "MISSED: ", target);
}

std::string at_least(double value, double target) {
  return judged(value, value >= target, fmt::format("≥ {}", target));
}

std::string under(double value, double target) { return judged(value, value < target, fmt::format("< {}", target)); }

std::string from_to(double value, double least, double most) {
  return judged(value, value >= least && value <= most, fmt::format("{} to {}", least, most));
}

bool all_targets_met() { return all_met; }

}  // namespace crowdsnake::bench
