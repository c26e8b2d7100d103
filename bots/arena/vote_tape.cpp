#include "bots/arena/vote_tape.hpp"

#include <algorithm>

namespace crowdsnake::bots {

void VoteTape::add(const Tally& tally) {
  for (const TeamTally& team : tally.counted()) {
    const auto kind = std::ranges::find(kinds_, team) - kinds_.begin();
    if (kind == std::ssize(kinds_)) kinds_.push_back(team);
    votes_.push_back(static_cast<std::uint8_t>(kind));
  }
}

Tally VoteTape::tally_at(std::int64_t tick) const {
  Tally tally{.team_count = team_count(settings_)};
  const std::int64_t first = (tick - 1) * tally.team_count;
  for (int team = 0; team < tally.team_count; ++team) tally.teams[team] = kinds_[votes_[first + team]];
  return tally;
}

}  // namespace crowdsnake::bots
