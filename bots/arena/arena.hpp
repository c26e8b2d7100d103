#pragma once

#include <filesystem>
#include <functional>

#include "bots/arena/bot_round.hpp"
#include "shared/protocol/reports.hpp"

namespace crowdsnake::bots {

struct ArenaOptions {
  Settings settings{.seed = 1};
  int games = 100;
  Duration delay{};
  std::optional<std::filesystem::path> record{};
  std::vector<std::string> bots{};
};

// Plays seeded games. With teams, the bots meet on each seed until each has had every side, and `seek` takes a side
// that has no bot. Otherwise each bot plays each seed alone, and a single one is compared with the machine, if there is
// one. The highest score wins. After an interruption the report covers the games that were finished.
ArenaReport run_arena(const ArenaOptions& options, const std::atomic<bool>& interrupted,
                      const std::function<void(const ArenaReport&)>& progress);

}  // namespace crowdsnake::bots
