#pragma once

#include <atomic>
#include <functional>

#include "bots/arena/tournament.hpp"
#include "shared/protocol/reports.hpp"

namespace crowdsnake::bots {

struct Comparison {
  ArenaReport report{};
  Tournament tournament{};  // of the same games, for a page; empty without `options.report`
};

// Compares one or two bots in seeded games. With teams, the bots meet on each seed until each has had every side, and
// `seek` takes a side that has no bot. Otherwise each bot plays each seed alone, and a single one is compared with the
// machine, if there is one. The highest score wins. After an interruption the report covers the games up to there.
Comparison run_arena(const ArenaOptions& options, const std::atomic<bool>& interrupted,
                     const std::function<void(const ArenaReport&)>& progress);

}  // namespace crowdsnake::bots
