#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/game/phrase.hpp"

namespace crowdsnake {

struct World;

// How a round ended.
struct Outcome {
  enum class Kind : std::uint8_t { win, draw, time, death, full_board, cut_short };

  Kind kind = Kind::time;
  std::vector<int> leaders{};  // the snake that won, or those that drew; empty for a lone one
  Phrase text{};               // the verdict
  std::optional<int> stars{};  // from 0 to 3, where the round had a goal

  std::optional<int> winner() const { return leaders.size() == 1 ? std::optional{leaders.front()} : std::nullopt; }
  bool operator==(const Outcome&) const = default;
};

constexpr auto names_of(Outcome::Kind /*tag*/) {
  return std::to_array<std::string_view>({"win", "draw", "time", "death", "full_board", "cut_short"});
}

// Of the round that ended with this world.
Outcome outcome_of(const World& last);

// For a round that the host has ended: its verdict must not say that the time is up.
void note_early_end(World& last);

// Gives the last world its outcome as the arena counts it: a team that has forfeited scores nothing, and loses to any
// that has not.
void settle_forfeits(World& last, const std::vector<int>& forfeits);

// Of a replay that stops before its round did.
Outcome cut_short_outcome();

}  // namespace crowdsnake
