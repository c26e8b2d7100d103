#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace crowdsnake::bots {

class VoteTape;

// A game that is to be played.
struct Fixture {
  std::uint64_t seed = 0;
  std::vector<int> bots{};  // by team; where a game has only one, each plays a round alone
};

struct Game {
  struct Side {
    static constexpr int machine = -1;

    int bot = machine;
    int score = 0;
    std::optional<std::string> forfeit{};  // what the bot did
    bool hung = false;
    bool not_run = false;  // it failed before its first answer, in the way of a command that does not exist

    // A forfeit is worse than any score.
    int standing() const { return forfeit ? -1 : score; }
  };

  std::uint64_t seed = 0;
  std::vector<Side> sides{};  // in the fixture's order, and then the machine if it met a lone bot
  std::int64_t ticks = 0;
  std::vector<std::string> replays{};                    // names of files, one for each round that was recorded
  std::vector<std::shared_ptr<const VoteTape>> tapes{};  // one for each round, where there is to be a report
};

}  // namespace crowdsnake::bots
