#pragma once

#include <atomic>
#include <functional>

#include "bots/arena/entrants.hpp"
#include "bots/arena/options.hpp"
#include "bots/arena/schedule.hpp"

namespace crowdsnake::bots {

// Plays a schedule on all cores, and hands its games to `take` on this thread and in their order. They do not depend
// on the number of cores. Returns early once `interrupted` is set.
void play_games(const ArenaOptions& options, const std::vector<Entrant>& entrants, const Schedule& schedule,
                const std::atomic<bool>& interrupted, const std::function<void(const Game&)>& take);

}  // namespace crowdsnake::bots
