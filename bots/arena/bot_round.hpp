#pragma once

#include <atomic>

#include "bots/arena/entrants.hpp"
#include "bots/arena/game.hpp"
#include "bots/arena/options.hpp"
#include "shared/replay/recorder.hpp"

namespace crowdsnake::bots {

struct Contender {
  int number = 0;  // among the entrants
  Entrant entrant{};
  bool withdrawn = false;  // it forfeits without being started
};

// Plays one round without a network, one bot to a team. A bot sees each world `options.delay` late. One that forfeits
// scores nothing, and the others play on.
Game play_round(const Settings& settings, const std::vector<Contender>& contenders, const ArenaOptions& options,
                std::optional<Recorder>& recorder, const std::atomic<bool>& interrupted);

}  // namespace crowdsnake::bots
