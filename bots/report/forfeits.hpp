#pragma once

#include "bots/arena/tournament.hpp"

namespace crowdsnake::bots {

// A bot's forfeits for one reason.
struct Forfeits {
  // A reason may quote what a bot printed, and so be new in every game.
  static constexpr int most_reasons = 5;

  int bot = 0;
  std::optional<std::string> reason{};  // none for all that came after the first `most_reasons`
  int games = 0;
  int first_game = 0;  // from 1
  std::uint64_t first_seed = 0;
};

// In the order of the ranking, and then of the games.
std::vector<Forfeits> forfeits_in(const Tournament& tournament);

}  // namespace crowdsnake::bots
