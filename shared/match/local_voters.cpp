#include "shared/match/local_voters.hpp"

namespace crowdsnake {
namespace {

constexpr Duration idle_limit = 2min;

int team_of(std::size_t device, int team_count) { return static_cast<int>(device) % team_count; }

}  // namespace

void LocalVoters::apply(const device::Change& change) {
  was_touched_ = true;
  if (!change.down) return devices_[change.device].release(change.buttons);
  if (stack_keys_) return presses_.push_back(change);
  devices_[change.device].press(change.buttons);
}

void LocalVoters::hold(std::size_t device, Buttons buttons, Time now) {
  was_touched_ = was_touched_ || buttons.any();
  const Buttons pressed = buttons.without(voters_[device].held_at_stage);
  voters_[device].held_at_stage = buttons;
  if (!stack_keys_) {
    devices_[device].hold(buttons);
  } else if (pressed.any()) {
    presses_.push_back({device, pressed, true});
  }
  voters_[device].hold_lapses = buttons.any() ? now + BallotBox::lapse : Time::max();
}

Tally LocalVoters::count(int team_count, Time now) {
  ballots_.set_team_count(team_count);
  for (std::size_t index = 0; index < device::count; ++index) {
    if (now >= voters_[index].hold_lapses) hold(index, {}, now);
  }

  std::array<Buttons, device::count> down{};
  for (std::size_t index = 0; index < device::count; ++index) down[index] = devices_[index].poll().down;
  if (team_count == 1) {
    down[device::wasd] = down[device::wasd] | down[device::arrows];
    down[device::arrows] = {};
  }
  for (std::size_t index = 0; index < device::count; ++index) vote(index, team_of(index, team_count), down[index], now);
  vote_stacked(team_count, now);
  return ballots_.count(now);
}

void LocalVoters::vote_stacked(int team_count, Time now) {
  for (const device::Change& press : presses_) {
    const BallotBox::Seat seat = ballots_.join(team_of(press.device, team_count));
    ballots_.cast(seat, press.buttons, now);
    stacked_.push_back({seat, press.device, now + BallotBox::linger});
  }
  presses_.clear();
  while (!stacked_.empty() && stacked_.front().leaves <= now) {
    ballots_.leave(stacked_.front().seat);
    stacked_.pop_front();
  }
  // The number of teams may have changed.
  for (const StackedVoter& voter : stacked_) ballots_.move(voter.seat, team_of(voter.device, team_count));
}

void LocalVoters::vote(std::size_t device, int team, Buttons buttons, Time now) {
  Voter& voter = voters_[device];
  if (buttons.any()) {
    voter.last_active = now;
    if (!voter.seat) voter.seat = ballots_.join(team);
  }
  if (!voter.seat) return;
  ballots_.move(*voter.seat, team);
  ballots_.cast(*voter.seat, buttons, now);

  const bool merged = device == device::arrows && ballots_.team_count() == 1;
  if (merged || now - voter.last_active >= idle_limit) {
    ballots_.leave(*voter.seat);
    voter.seat.reset();
  }
}

}  // namespace crowdsnake
