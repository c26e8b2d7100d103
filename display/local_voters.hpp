#pragma once

#include <deque>

#include "display/input.hpp"
#include "shared/input/button_state.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::display {

// The keyboard and each gamepad as one more voter. With two teams the keyboard is two: WASD for the left snake and the
// arrows for the right one. A device counts as a player from its first press until it has been left alone for a while.
class LocalVoters {
 public:
  // With `stack_keys` each press is a tap by a voter of its own.
  explicit LocalVoters(bool stack_keys) : stack_keys_(stack_keys) {}

  void apply(const Input::Change& change);

  // Once a tick.
  Tally count(int team_count, Time now);

 private:
  struct Voter {
    std::optional<BallotBox::Seat> seat;
    Time last_active;
  };

  void vote(std::size_t device, int team, Buttons buttons, Time now);

  bool stack_keys_;
  std::array<ButtonState, device::count> devices_{};
  std::array<Voter, device::count> voters_{};
  std::vector<Input::Change> presses_;
  std::deque<std::pair<Time, BallotBox::Seat>> stacked_;
  BallotBox ballots_;
};

}  // namespace crowdsnake::display
