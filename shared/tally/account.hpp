#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace crowdsnake {

// Whether a player's vote is counted. A newcomer who is `earning` their say rests too, but has done nothing wrong.
enum class Say : std::uint8_t { counts, earning, resting };
constexpr auto names_of(Say /*tag*/) { return std::to_array<std::string_view>({"counts", "earning", "resting"}); }

// What a player has earned, and the facts from which awards are given.
struct Score {
  static constexpr int points_a_second = 10;  // of a vote with a merit of 1

  double merit_seconds = 0;  // may be below zero
  float seconds_voted = 0;
  int first_turns = 0;
  int cheers = 0;

  int points() const;  // never below zero
  double mean_merit() const { return seconds_voted > 0 ? merit_seconds / seconds_voted : 0; }

  Score& operator+=(const Score& more);
  bool operator==(const Score&) const = default;
};

// A player's mean merit while voting, in which the past fades.
struct Record {
  enum class Verdict : std::uint8_t { fair, newcomer, poor };

  static constexpr float memory_seconds = 15;
  static constexpr float trial_seconds = 3;  // of voting, before which the mean says nothing
  // The gap between these keeps a player from resting and counting by turns.
  static constexpr float poor_below = -0.2F;
  static constexpr float good_above = 0.2F;

  float mean = 0;
  float seconds = 0;  // that the mean rests on, up to `memory_seconds`
  Verdict verdict = Verdict::fair;

  void add(double merit_seconds, double more_seconds);
  void review();
  bool is_good() const { return seconds >= trial_seconds && mean > good_above; }

  bool operator==(const Record&) const = default;
};

constexpr auto names_of(Record::Verdict /*tag*/) {
  return std::to_array<std::string_view>({"fair", "newcomer", "poor"});
}

// All that a player takes along to another seat.
struct Account {
  Score score{};
  Record record{};

  void add(double merit_seconds, double seconds);

  bool operator==(const Account&) const = default;
};

}  // namespace crowdsnake
