#pragma once

#include <vector>

#include "shared/game/settings.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake::bots {

// All that it takes to play a round again without its bots, who might vote otherwise: a byte for each team and tick.
class VoteTape {
 public:
  explicit VoteTape(Settings settings) : settings_(std::move(settings)) {}

  // Once a tick. No team has more than one player.
  void add(const Tally& tally);
  void set_forfeits(std::vector<int> teams) { forfeits_ = std::move(teams); }

  const Settings& settings() const { return settings_; }
  const std::vector<int>& forfeits() const { return forfeits_; }
  std::int64_t ticks() const { return std::ssize(votes_) / team_count(settings_); }

  // The first tick is 1.
  Tally tally_at(std::int64_t tick) const;

 private:
  Settings settings_;
  std::vector<int> forfeits_;
  std::vector<TeamTally> kinds_;     // a team of one has only some twenty
  std::vector<std::uint8_t> votes_;  // indexes into those
};

}  // namespace crowdsnake::bots
