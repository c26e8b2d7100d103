#pragma once

#include <algorithm>
#include <optional>

#include "shared/tally/tally.hpp"

namespace crowdsnake {

// How many of a team take part. It starts as all its players, and sinks toward the most that have lately voted or
// cheered at once, so that phones left on a table neither block a dash nor strengthen the machine.
class Turnout {
 public:
  void add(const TeamTally& team) {
    const double active = std::max(team.voters(), team.action);
    const double remembered = players_ ? *players_ * kept_each_tick : team.players;
    players_ = std::min<double>(std::max(active, remembered), team.players);
  }

  double players() const { return std::max(players_.value_or(0), 1.0); }
  int majority() const { return static_cast<int>((players() + 0.5) / 2) + 1; }

 private:
  static constexpr double kept_each_tick = 0.9995;  // it halves in 23 s

  std::optional<double> players_;
};

}  // namespace crowdsnake
