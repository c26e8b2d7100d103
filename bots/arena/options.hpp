#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include "shared/game/settings.hpp"

namespace crowdsnake::bots {

struct ArenaOptions {
  Settings settings{.seed = 1};
  int games = 100;
  Duration delay{};
  std::optional<std::filesystem::path> record{};
  std::optional<std::filesystem::path> report{};
  std::vector<std::string> bots{};   // strategies' names or commands
  std::vector<std::string> names{};  // by bot; empty or missing for one that has none
  bool one_field = false;
  std::optional<int> jobs{};  // games at a time, in place of one for each core

  int jobs_or_cores() const {
    return jobs.value_or(std::max(static_cast<int>(std::thread::hardware_concurrency()), 1));
  }
};

}  // namespace crowdsnake::bots
