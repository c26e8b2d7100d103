#pragma once

#include <iosfwd>
#include <stdexcept>

#include "shared/replay/daily_log.hpp"

// A replay file is JSON Lines: a header, then tallies and worlds in the order of their ticks, then the result.
namespace crowdsnake {

inline constexpr int replay_format = 1;

struct ReplayHeader {
  Settings settings{};
  std::vector<std::string> names{};  // of those who played: one for each team, or none

  // Whether its round can be played again here.
  bool has_known_rules() const { return settings.rules >= 1 && settings.rules <= rules_version; }
};

// The tally that this tick used, and all later ones until the next such line. The first tick is 1.
struct TickTally {
  std::int64_t tick = 0;
  Tally tally{};
};

struct ReplayEnd {
  Result result{};
};

using ReplayLine = std::variant<Malformed, Unknown, ReplayHeader, TickTally, World, ReplayEnd>;

std::string encode(const ReplayHeader& header);
std::string encode(const TickTally& tally);
std::string encode(const ReplayEnd& end);
ReplayLine decode_replay_line(std::string_view text);

struct Replay {
  static constexpr std::size_t max_bytes = std::size_t{512} << 20;
  static constexpr std::int64_t max_ticks = std::int64_t{6} * 3600 * ticks_per_second;

  ReplayHeader header{};
  std::vector<TickTally> tallies{};
  std::vector<World> worlds{};     // at least one
  std::optional<Result> result{};  // none where the file was cut short
  int lines = 0;                   // that were whole
  std::optional<Date> daily{};     // where it was made from a daily run
  bool unchecked = false;          // for whoever has not played the tallies to the same round
};

// Reads a replay or a saved daily run. Throws `std::invalid_argument` with the number of the line at fault.
Replay read_replay(std::istream& file);

// Plays the tallies again, and says in a sentence where that leaves the stored round. Needs known rules.
std::optional<std::string> find_mismatch(const Replay& replay);

}  // namespace crowdsnake
