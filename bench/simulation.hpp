#pragma once

#include "shared/crowd/crowd.hpp"

namespace crowdsnake::bench {

struct Trial {
  struct Team {
    int players = 0;
    Strategy strategy = Strategy::crowd;
    double troll_share = 0;
  };

  Settings settings{};
  std::array<Team, max_teams> teams{};

  // The first crowd Snake: every player's last vote stands for ever, and the velocity is their raw sum × 60 px/s.
  bool original = false;
};

struct TrialResult {
  std::array<int, max_teams> scores{};
  double seconds = 0;
  double overlap_share = 0;  // of the time in which a link of one snake touches a link of another
};

// One round on the open field, with its countdown.
TrialResult simulate(const Trial& trial, std::uint64_t seed);

}  // namespace crowdsnake::bench
