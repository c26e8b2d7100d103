#pragma once

#include <atomic>
#include <functional>

#include "bots/arena/entrants.hpp"
#include "bots/arena/options.hpp"
#include "bots/arena/ranking.hpp"
#include "bots/arena/showcase.hpp"

namespace crowdsnake::bots {

// In a mode with one team, all bots play each seed `alone`, and their scores are compared.
enum class Format : std::uint8_t { round_robin, one_field, alone };
constexpr auto names_of(Format /*tag*/) {
  return std::to_array<std::string_view>({"round_robin", "one_field", "alone"});
}

// All that a tournament leaves. Elsewhere in it a bot is an index into `bots`.
struct Tournament {
  Mode mode = Mode::teams;
  Format format = Format::round_robin;
  std::uint64_t seed = 0;
  std::vector<Entrant> bots{};
  Ranking ranking{};
  std::vector<Game> games{};  // without their tapes
  Showcase showcase{};
  int planned_games = 0;

  void add(Game game);
};

// Plays whole seeds until there are `options.games` or more, so that all pairs meet equally often and on every side.
// After an interruption the result covers the games up to there. Throws `std::invalid_argument` with a sentence for the
// user about options that do not fit.
Tournament run_tournament(const ArenaOptions& options, const std::atomic<bool>& interrupted,
                          const std::function<void(int played, int planned)>& progress);

// One line of JSON.
std::string json_of(const Tournament& tournament);

}  // namespace crowdsnake::bots
