#pragma once

#include <array>

#include "shared/tally/direction.hpp"

namespace crowdsnake {

inline constexpr int max_teams = 2;

struct TeamTally {
  int players = 0;
  int action = 0;
  std::array<int, all_directions.size()> votes{};

  int& operator[](Direction direction) { return votes[static_cast<std::size_t>(direction)]; }
  int operator[](Direction direction) const { return votes[static_cast<std::size_t>(direction)]; }
  int voters() const;

  bool operator==(const TeamTally&) const = default;
};

// Absolute counts. Teams past `team_count` are empty.
struct Tally {
  int team_count = 1;
  std::array<TeamTally, max_teams> teams{};

  int players() const { return teams[0].players + teams[1].players; }
  int voters() const { return teams[0].voters() + teams[1].voters(); }

  bool operator==(const Tally&) const = default;
};

Tally operator+(Tally a, const Tally& b);

// The mean of a team's votes. It points where the team wants to go, and its length is the team's agreement.
Vec2 pull_of(const TeamTally& team);

}  // namespace crowdsnake
