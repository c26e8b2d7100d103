#pragma once

#include <array>
#include <cstdint>
#include <optional>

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
};

constexpr int team_count(const Settings& settings) {
  const int usual = row_of(settings.mode).teams;
  return usual == 1 ? 1 : settings.teams.value_or(usual);
}

}  // namespace crowdsnake
