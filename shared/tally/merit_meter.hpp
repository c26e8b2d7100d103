#pragma once

#include <deque>

#include "shared/tally/merits.hpp"

namespace crowdsnake {

// The running integral of merit, for each team and direction. What a vote has earned is the difference between two
// readings, so nothing is done for a player while their vote stands.
class MeritMeter {
 public:
  struct Reading {
    double merit_seconds = 0;
    double seconds = 0;

    Reading operator-(Reading earlier) const {
      return {merit_seconds - earlier.merit_seconds, seconds - earlier.seconds};
    }
  };

  // A longer gap between two worlds is a stall, in which nobody had anything to steer.
  static constexpr Duration longest_step = 250ms;

  // Adds the time since the world before, and returns it. Half of a vote's merit comes from this world, which it
  // steers, and half from the one that the players see. Either alone makes honest players on a stream rest too often.
  Duration advance(const Merits& merits, Time now);
  void stop();
  bool is_running() const { return last_world_.has_value(); }

  Reading read(int team, Direction direction) const {
    return {integrals_[team][static_cast<std::size_t>(direction)], seconds_};
  }

  // True once after each of the team's meals: for the first turn from a wrong way, or from none, to a right one.
  bool claim_first_turn(int team, std::optional<Direction> from, Direction to);

 private:
  struct Delayed {
    Time due;
    Merits merits;
  };

  void show(const Merits& merits);

  double seconds_ = 0;
  std::array<bool, max_teams> race_is_open_{};
  std::array<std::array<double, all_directions.size()>, max_teams> integrals_{};
  std::optional<Time> last_world_;
  std::optional<Merits> seen_;
  std::deque<Delayed> delayed_;
};

}  // namespace crowdsnake
