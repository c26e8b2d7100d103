#pragma once

#include <gtest/gtest.h>

#include <map>

#include "shared/tally/ballot_box.hpp"

namespace crowdsnake {

inline Merits food_toward(Direction way) {
  Merits merits;
  for (TeamMerits& team : merits.teams) {
    for (const Direction direction : all_directions) {
      team[direction] = static_cast<float>(dot(vector_of(direction), vector_of(way)));
    }
  }
  return merits;
}

// A box whose players hold their directions as pads do, while the food lies upward.
class JudgedBox : public testing::Test {
 protected:
  using Seat = BallotBox::Seat;

  static constexpr Duration world_period = 50ms;

  JudgedBox() { box.set_team_count(2); }

  Seat join_holding(Direction direction, int team = 0) {
    const Seat seat = box.join(team);
    hold(seat, direction);
    return seat;
  }

  void hold(Seat seat, Direction direction) {
    box.cast(seat, buttons_of(direction), now);
    last_votes[seat] = now;
  }

  void let_go(Seat seat) {
    box.cast(seat, {}, now);
    last_votes.erase(seat);
  }

  void play(Duration duration) {
    const Time end = now + duration;
    judge();
    while (now < end) {
      now += world_period;
      judge();
      for (const auto& [seat, last] : last_votes) {
        if (now - last >= BallotBox::repeat) hold(seat, box.vote_of(seat).value_or(Direction::up));
      }
    }
  }

  void judge() { box.judge(merits, box.count(now) + other_servers, now); }
  TeamTally counts(int team = 0) { return box.count(now).teams[team]; }
  Score score_of(Seat seat) const { return box.account_of(seat).score; }

  BallotBox box;
  Time now{100s};
  Merits merits = food_toward(Direction::up);
  Tally other_servers;
  std::map<Seat, Time> last_votes;
};

}  // namespace crowdsnake
