#include "shared/tally/ballot_box.hpp"

namespace crowdsnake {
namespace {

// Reminders that prove too early are put off this long ahead, so that they wake nobody.
constexpr Duration foresight = 250ms;

}  // namespace

BallotBox::Seat BallotBox::join(int team) {
  if (free_seats_.empty()) {
    free_seats_.push_back(Seat{ballots_.size()});
    ballots_.emplace_back();
  }
  const Seat seat = free_seats_.back();
  free_seats_.pop_back();
  ballot(seat).direction.team = team;
  ballot(seat).action.team = team;
  ballot(seat).used = false;
  ++tally_.teams[team].players;
  return seat;
}

void BallotBox::leave(Seat seat) {
  erase(ballot(seat).direction);
  erase(ballot(seat).action);
  --tally_.teams[ballot(seat).direction.team].players;
  free_seats_.push_back(seat);
}

void BallotBox::move(Seat seat, int team) {
  --tally_.teams[ballot(seat).direction.team].players;
  ++tally_.teams[team].players;
  for (Mark* mark : {&ballot(seat).direction, &ballot(seat).action}) {
    add_to_count(*mark, -1);
    mark->team = team;
    add_to_count(*mark, +1);
  }
}

void BallotBox::cast(Seat seat, Buttons buttons, Time now) {
  ballot(seat).used = true;
  if (const auto direction = direction_of(buttons)) {
    hold(seat, &Ballot::direction, direction, now);
  } else {
    release(seat, &Ballot::direction, now);
  }
  if (buttons.has(Button::a)) {
    hold(seat, &Ballot::action, std::nullopt, now);
  } else {
    release(seat, &Ballot::action, now);
  }
}

void BallotBox::inherit(Seat seat, Buttons buttons, Time now) {
  if (vote_of(seat)) return;
  const bool let_go = ballot(seat).used;
  cast(seat, buttons, now);
  if (let_go) cast(seat, {}, now);
}

Buttons BallotBox::held_by(Seat seat) const {
  const Ballot& own = ballot(seat);
  const auto direction = own.direction.state == Mark::State::held ? own.direction.direction : std::nullopt;
  return (direction ? buttons_of(*direction) : Buttons{}) |
         (own.action.state == Mark::State::held ? Button::a : Buttons{});
}

const Tally& BallotBox::count(Time now) {
  while (!reminders_.empty()) {
    const Reminder next = reminders_.top();
    Mark& mark = ballot(next.seat).*next.mark;
    const bool in_force = mark.state != Mark::State::blank && mark.reminder == next.time;
    if (in_force && next.time > (mark.expiry == next.time ? now : now + foresight)) break;
    reminders_.pop();
    if (mark.reminder == next.time) mark.reminder = Time::max();
    if (!in_force) continue;
    if (mark.expiry <= now) {
      erase(mark);
    } else {
      set_expiry(next.seat, next.mark, mark.expiry);
    }
  }
  return tally_;
}

std::optional<Direction> BallotBox::vote_of(Seat seat) const {
  const Mark& mark = ballot(seat).direction;
  return mark.state == Mark::State::blank ? std::nullopt : mark.direction;
}

std::optional<Time> BallotBox::next_expiry() const {
  return reminders_.empty() ? std::nullopt : std::optional{reminders_.top().time};
}

void BallotBox::add_to_count(const Mark& mark, int amount) {
  if (mark.state == Mark::State::blank) return;
  TeamTally& team = tally_.teams[mark.team];
  int& count = mark.direction ? team[*mark.direction] : team.action;
  count += amount;
}

void BallotBox::set_expiry(Seat seat, Mark Ballot::*which, Time expiry) {
  Mark& mark = ballot(seat).*which;
  mark.expiry = expiry;
  if (expiry >= mark.reminder) return;
  mark.reminder = expiry;
  reminders_.push({expiry, seat, which});
}

void BallotBox::hold(Seat seat, Mark Ballot::*which, std::optional<Direction> direction, Time now) {
  Mark& mark = ballot(seat).*which;
  add_to_count(mark, -1);
  mark.direction = direction;
  mark.state = Mark::State::held;
  add_to_count(mark, +1);
  set_expiry(seat, which, now + lapse);
}

void BallotBox::release(Seat seat, Mark Ballot::*which, Time now) {
  Mark& mark = ballot(seat).*which;
  if (mark.state != Mark::State::held || now >= mark.expiry) return;
  mark.state = Mark::State::lingering;
  set_expiry(seat, which, now + linger);
}

void BallotBox::erase(Mark& mark) {
  add_to_count(mark, -1);
  mark.state = Mark::State::blank;
}

}  // namespace crowdsnake
