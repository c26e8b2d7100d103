#pragma once

#include <deque>

#include "shared/input/button_state.hpp"
#include "shared/input/device.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake {

// The keyboard and each gamepad as one more voter. With teams the keyboard is two, WASD for the first team and the
// arrows for the second, and the gamepads go on round the teams. A device counts as a player from its first press until
// it has been left alone for a while.
class LocalVoters {
 public:
  // With `stack_keys` each press is a tap by a voter of its own.
  explicit LocalVoters(bool stack_keys) : stack_keys_(stack_keys) {}

  void apply(const device::Change& change);

  // All that a device at a stage holds. It lapses as a pad's vote does, since the stage may be gone.
  void hold(std::size_t device, Buttons buttons, Time now);

  bool was_touched() const { return was_touched_; }

  // Once a tick, from the first touch on.
  Tally count(int team_count, Time now);

 private:
  struct Voter {
    std::optional<BallotBox::Seat> seat;
    Time last_active;
    Buttons held_at_stage;
    Time hold_lapses = Time::max();
  };
  struct StackedVoter {
    BallotBox::Seat seat;
    std::size_t device;
    Time leaves;
  };

  void vote_stacked(int team_count, Time now);
  void vote(std::size_t device, int team, Buttons buttons, Time now);

  bool stack_keys_;
  bool was_touched_ = false;
  std::array<ButtonState, device::count> devices_{};
  std::array<Voter, device::count> voters_{};
  std::vector<device::Change> presses_;
  std::deque<StackedVoter> stacked_;
  BallotBox ballots_;
};

}  // namespace crowdsnake
