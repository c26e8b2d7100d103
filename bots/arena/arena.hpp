#pragma once

#include <filesystem>
#include <functional>

#include "bots/arena/match.hpp"
#include "shared/protocol/reports.hpp"

namespace crowdsnake::bots {

struct ArenaOptions {
  Settings settings{.seed = 1};
  int games = 100;
  Duration delay{};
  std::optional<std::filesystem::path> record{};
  std::vector<std::string> bots{};
};

// Plays seeded games. In `teams` two bots meet twice on each seed, and swap sides. In the other modes each bot plays
// each seed alone, and the higher score wins. After an interruption the report covers the games that were finished.
ArenaReport run_arena(const ArenaOptions& options, const std::atomic<bool>& interrupted,
                      const std::function<void(const ArenaReport&)>& progress);

}  // namespace crowdsnake::bots
