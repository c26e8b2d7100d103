#pragma once

#include <atomic>

#include "shared/base/time.hpp"
#include "shared/replay/recorder.hpp"

namespace crowdsnake::bots {

struct BotSide {
  int score = 0;
  std::optional<std::string> forfeit{};  // what the bot did
};

struct BotRound {
  std::vector<BotSide> sides;  // the machine's last
  std::int64_t ticks = 0;
};

// Plays one round without a network, one bot to a team. A bot is a strategy's name or a command, and sees each world
// `delay` late. One that forfeits scores nothing, and its opponent plays on.
BotRound play_round(const Settings& settings, const std::vector<std::string>& bots, Duration delay,
                    std::optional<Recorder>& recorder, const std::atomic<bool>& interrupted);

}  // namespace crowdsnake::bots
