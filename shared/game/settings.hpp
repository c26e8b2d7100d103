#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>

#include "shared/base/names.hpp"
#include "shared/base/time.hpp"
#include "shared/game/mode.hpp"

namespace crowdsnake {

inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;
inline constexpr int ticks_per_world = 2;  // that is published

// Game time, which starts at zero.
constexpr Time time_of_tick(std::int64_t tick) { return Time{Duration{1s} * tick / ticks_per_second}; }

enum class Pace : std::uint8_t { normal, relaxed, stream };
constexpr auto names_of(Pace /*tag*/) { return std::to_array<std::string_view>({"normal", "relaxed", "stream"}); }

// How well the machine plays.
enum class Level : std::uint8_t { easy, normal, hard };
constexpr auto names_of(Level /*tag*/) { return std::to_array<std::string_view>({"easy", "normal", "hard"}); }

enum class Twist : std::uint8_t { gold, rocks, double_points };
constexpr auto names_of(Twist /*tag*/) { return std::to_array<std::string_view>({"gold", "rocks", "double"}); }
using Twists = std::set<Twist>;

// Goes up with any change that makes the same seed and tallies give another round.
inline constexpr int rules_version = 2;

// Seeds stay exact in JavaScript, even after many rounds have each added one.
inline constexpr std::uint64_t max_seed = 9'000'000'000'000'000;

inline constexpr int longest_round_seconds = 3600;
inline constexpr int fewest_rivals = 2;  // teams, where they play against each other

// What a host chooses. With one tally per tick, it decides a round.
struct Settings {
  Mode mode = Mode::coop;
  Pace pace = Pace::normal;
  std::uint64_t seed = 0;
  std::optional<int> round_seconds{};  // in place of the mode's own
  std::optional<int> move_ms{};        // in place of the pace's own, on the grid
  std::optional<int> teams{};          // from 1 to `max_teams`, in place of the mode's own where that has several
  Level level = Level::normal;
  Twists twists{};            // those that do not fit the mode are left out
  int rules = rules_version;  // an earlier one for the daily run, and to check an earlier replay
};

inline int team_count(const Settings& settings) {
  const int usual = row_of(settings.mode).teams;
  return usual == 1 ? 1 : settings.teams.value_or(usual);
}

// The machine has a snake and a score, but is no team.
inline int snake_count(const Settings& settings) {
  return team_count(settings) + (row_of(settings.mode).machine ? 1 : 0);
}

// The grid has no room for rocks or a race for gold, and gold that all can see would make the fog's hints pointless.
constexpr bool fits(Twist twist, Mode mode) {
  if (twist == Twist::double_points) return true;
  return !row_of(mode).cells && (twist != Twist::gold || mode != Mode::fog);
}

}  // namespace crowdsnake
