#include "shared/tally/tally.hpp"

#include <algorithm>
#include <numeric>

namespace crowdsnake {

int TeamTally::voters() const { return std::accumulate(votes.begin(), votes.end(), 0); }

int Tally::players() const {
  int sum = 0;
  for (const TeamTally& team : counted()) sum += team.players;
  return sum;
}

int Tally::voters() const {
  int sum = 0;
  for (const TeamTally& team : counted()) sum += team.voters();
  return sum;
}

bool Tally::operator==(const Tally& other) const { return std::ranges::equal(counted(), other.counted()); }

Tally& operator+=(Tally& a, const Tally& b) {
  a.team_count = std::max(a.team_count, b.team_count);
  for (int team = 0; team < b.team_count; ++team) {
    a.teams[team].players += b.teams[team].players;
    a.teams[team].action += b.teams[team].action;
    a.teams[team].resting += b.teams[team].resting;
    a.teams[team].good_voters += b.teams[team].good_voters;
    for (const Direction direction : all_directions) a.teams[team][direction] += b.teams[team][direction];
  }
  return a;
}

Tally operator+(Tally a, const Tally& b) {
  a += b;
  return a;
}

Tally with_team_count(Tally tally, int team_count) {
  for (int team = team_count; team < tally.team_count; ++team) tally.teams[team] = {};
  tally.team_count = team_count;
  return tally;
}

Vec2 pull_of(const TeamTally& team) {
  const int voters = team.voters();
  if (voters == 0) return {};

  // Whole numbers cancel and divide first, so that a tie is exactly zero and a crowd's size changes no bit.
  using enum Direction;
  const auto share = [voters](int net) { return static_cast<double>(net) / voters; };
  const int rising = team[up_right] - team[down_left];
  const int falling = team[down_right] - team[up_left];
  const Vec2 straight{share(team[right] - team[left]), share(team[down] - team[up])};
  const Vec2 slanted{share(falling + rising), share(falling - rising)};
  return straight + slanted * vector_of(down_right).x;
}

}  // namespace crowdsnake
