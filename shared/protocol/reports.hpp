#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "shared/game/settings.hpp"

// What the bots' commands print with `--json`.
namespace crowdsnake {

struct Percentiles {
  double p50 = 0;
  double p90 = 0;
  double p99 = 0;
  double max = 0;
};

inline std::optional<Percentiles> percentiles_of(std::vector<double> samples) {
  if (samples.empty()) return std::nullopt;
  std::ranges::sort(samples);
  const auto at = [&](std::size_t percent) { return samples[(samples.size() * percent + 99) / 100 - 1]; };
  return Percentiles{at(50), at(90), at(99), at(100)};
}

struct SwarmReport {
  int count = 0;
  int joined = 0;     // were welcomed at least once
  int connected = 0;  // are in the room now
  int refused = 0;    // were turned away at their last try
  int dropped = 0;    // connections lost after a welcome
  std::int64_t votes = 0;
  double seconds = 0;
  std::optional<Percentiles> delay_ms{};
  std::string problem{};  // the latest

  bool ok() const { return connected == count; }
  std::optional<std::string> problem_if_any() const { return problem.empty() ? std::nullopt : std::optional{problem}; }
};

// A mean, with its 95% confidence interval where there are samples enough for one.
struct Estimate {
  double mean = 0;
  std::optional<std::pair<double, double>> interval{};
};

struct ArenaReport {
  struct Bot {
    std::string name{};
    int wins = 0;
    int forfeits = 0;
    Estimate score{};
  };

  Mode mode = Mode::coop;
  std::uint64_t seed = 0;
  int games = 0;
  int draws = 0;
  std::vector<Bot> bots{};
  std::optional<Estimate> lead{};  // the first bot's score less the second's
  double times_real_time = 0;
};

std::string encode(const SwarmReport& report);
std::string encode(const ArenaReport& report);

}  // namespace crowdsnake
