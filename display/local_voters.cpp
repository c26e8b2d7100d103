#include "display/local_voters.hpp"

#include <utility>

namespace crowdsnake::display {
namespace {

constexpr Duration idle_limit = 2min;

int team_of(std::size_t device, int team_count) { return static_cast<int>(device) % team_count; }

}  // namespace

void LocalVoters::apply(const Input::Change& change) {
  if (!change.down) return devices_[change.device].release(change.buttons);
  if (stack_keys_) return presses_.push_back(change);
  devices_[change.device].press(change.buttons);
}

Tally LocalVoters::count(int team_count, Time now) {
  ballots_.set_team_count(team_count);

  std::array<Buttons, device::count> down{};
  for (std::size_t index = 0; index < device::count; ++index) down[index] = devices_[index].poll().down;
  if (team_count == 1) down[device::wasd] = down[device::wasd] | std::exchange(down[device::arrows], {});
  for (std::size_t index = 0; index < device::count; ++index) vote(index, team_of(index, team_count), down[index], now);

  for (const Input::Change& press : std::exchange(presses_, {})) {
    const BallotBox::Seat seat = ballots_.join(team_of(press.device, team_count));
    ballots_.cast(seat, press.buttons, now);
    stacked_.emplace_back(now + BallotBox::linger, seat);
  }
  for (; !stacked_.empty() && stacked_.front().first <= now; stacked_.pop_front())
    ballots_.leave(stacked_.front().second);
  if (team_count == 1) {
    for (const auto& [end, seat] : stacked_) ballots_.move(seat, 0);
  }
  return ballots_.count(now);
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

}  // namespace crowdsnake::display
