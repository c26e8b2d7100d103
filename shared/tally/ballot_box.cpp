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
  Ballot& own = ballot(seat);
  own.team = team;
  own.is_taken = true;
  own.used = false;
  own.skew = 0;
  own.account = {};
  if (meter_.is_running()) own.account.record.verdict = Record::Verdict::newcomer;
  add_player(own, +1);
  review(seat);
  return seat;
}

void BallotBox::leave(Seat seat) {
  Ballot& own = ballot(seat);
  erase(own, own.direction);
  erase(own, own.action);
  add_player(own, -1);
  own.is_taken = false;
  own.say = Say::counts;
  own.told = Say::counts;
  free_seats_.push_back(seat);
}

void BallotBox::move(Seat seat, int team) {
  Ballot& own = ballot(seat);
  settle(own);
  add_player(own, -1);
  own.team = team;
  add_player(own, +1);
  start_earning(own);
}

void BallotBox::cast(Seat seat, Buttons buttons, Time now) {
  Ballot& own = ballot(seat);
  const std::optional<Direction> direction = direction_of(buttons);
  own.used = true;
  note_feats(own, direction, buttons.has(Button::a));
  if (direction) {
    settle(own);
    hold(seat, &Ballot::direction, direction, now);
    start_earning(own);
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
      erase(ballot(next.seat), mark);
    } else {
      set_expiry(next.seat, next.mark, mark.expiry);
    }
  }
  return tally_;
}

std::optional<Direction> BallotBox::vote_of(Seat seat) const { return ballot(seat).vote(); }

std::optional<Time> BallotBox::next_expiry() const {
  return reminders_.empty() ? std::nullopt : std::optional{reminders_.top().time};
}

void BallotBox::add_player(const Ballot& own, int amount) {
  TeamTally& team = tally_.teams[own.team];
  team.players += amount;
  if (own.say != Say::counts) team.resting += amount;
  add_to_count(own, own.direction, amount);
  add_to_count(own, own.action, amount);
}

void BallotBox::add_to_count(const Ballot& own, const Mark& mark, int amount) {
  if (mark.state == Mark::State::blank) return;
  TeamTally& team = tally_.teams[own.team];
  if (!mark.direction) {
    team.action += amount;
    return;
  }
  if (own.say == Say::counts) team[*mark.direction] += amount;
  if (own.is_good) team.good_voters += amount;
}

void BallotBox::set_expiry(Seat seat, Mark Ballot::* which, Time expiry) {
  Mark& mark = ballot(seat).*which;
  mark.expiry = expiry;
  if (expiry >= mark.reminder) return;
  mark.reminder = expiry;
  reminders_.push({expiry, seat, which});
}

void BallotBox::hold(Seat seat, Mark Ballot::* which, std::optional<Direction> direction, Time now) {
  Mark& mark = ballot(seat).*which;
  add_to_count(ballot(seat), mark, -1);
  mark.direction = direction;
  mark.state = Mark::State::held;
  add_to_count(ballot(seat), mark, +1);
  set_expiry(seat, which, now + lapse);
}

void BallotBox::release(Seat seat, Mark Ballot::* which, Time now) {
  Mark& mark = ballot(seat).*which;
  if (mark.state != Mark::State::held || now >= mark.expiry) return;
  mark.state = Mark::State::lingering;
  set_expiry(seat, which, now + linger);
}

void BallotBox::erase(Ballot& own, Mark& mark) {
  settle(own);
  add_to_count(own, mark, -1);
  mark.state = Mark::State::blank;
}

}  // namespace crowdsnake
