#pragma once

#include "bench/wreckers.hpp"
#include "shared/crowd/crowd.hpp"
#include "shared/game/rules.hpp"

namespace crowdsnake::bench {

struct Trial {
  struct Team {
    int players = 0;
    Strategy strategy = Strategy::crowd;
    double troll_share = 0;
    int wall_pushers = 0;   // further people, who are trolls of that one kind
    int random_voters = 0;  // further sockets
    bool cheers = true;
  };

  Settings settings{};
  std::array<Team, max_teams> teams{};
  Wreckers::Script wreckers{};
  bool resting = true;

  // A plain sum: every player's last vote stands for ever, and the velocity is their raw sum × 60 px/s.
  bool plain_sum = false;
};

struct TrialResult {
  std::array<int, max_teams> scores{};
  std::array<int, max_teams> half_time_scores{};
  int lead_changes = 0;  // between the first two snakes, looked at once a second
  int gold_eaten = 0;
  double seconds = 0;
  double overlap_share = 0;  // with two teams: of the time in which a link of one snake touches one of the other
  double resting_share = 0;  // of the honest players' time
  std::vector<int> honest_points{};
  std::vector<int> random_points{};
};

// One round, with its countdown.
TrialResult simulate(const Trial& trial, const Rules& rules, std::uint64_t seed);

}  // namespace crowdsnake::bench
