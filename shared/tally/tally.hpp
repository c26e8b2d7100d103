#pragma once

#include <array>
#include <span>

#include "shared/tally/direction.hpp"

namespace crowdsnake {

inline constexpr int max_teams = 8;

struct TeamTally {
  int players = 0;
  int action = 0;
  std::array<int, all_directions.size()> votes{};  // without those of resting players
  int resting = 0;                                 // players whose vote is not counted for now
  int good_voters = 0;                             // voters with a good record; without any, nobody rests

  int& operator[](Direction direction) { return votes[static_cast<std::size_t>(direction)]; }
  int operator[](Direction direction) const { return votes[static_cast<std::size_t>(direction)]; }
  int voters() const;

  bool operator==(const TeamTally&) const = default;
};

// Absolute counts. Teams past `team_count` are empty, and no work is spent on them.
struct Tally {
  int team_count = 1;
  std::array<TeamTally, max_teams> teams{};

  std::span<const TeamTally> counted() const { return std::span{teams}.first(team_count); }
  int players() const;
  int voters() const;

  bool operator==(const Tally& other) const;
};

// A copy takes all `max_teams` along, so a sum of many is best made in place.
Tally& operator+=(Tally& a, const Tally& b);
Tally operator+(Tally a, const Tally& b);

// With just this many teams: further ones are dropped, and missing ones are empty.
Tally with_team_count(Tally tally, int team_count);

// The mean of a team's votes. It points where the team wants to go, and its length is the team's agreement.
Vec2 pull_of(const TeamTally& team);

}  // namespace crowdsnake
