#include "shared/tally/ballot_box.hpp"

#include <algorithm>

namespace crowdsnake {

BallotBox::Seat BallotBox::join(int team) {
  if (free_seats_.empty()) {
    Queue& blank = queue(Mark::State::blank);
    free_seats_.push_back(Seat{ballots_.size()});
    ballots_.push_back({blank.emplace(blank.end()), blank.emplace(blank.end())});
  }
  const Seat seat = free_seats_.back();
  free_seats_.pop_back();
  ballot(seat).direction->team = ballot(seat).action->team = team;
  ballot(seat).used = false;
  ++tally_.teams[team].players;
  return seat;
}

void BallotBox::leave(Seat seat) {
  erase(ballot(seat).direction);
  erase(ballot(seat).action);
  --tally_.teams[ballot(seat).direction->team].players;
  free_seats_.push_back(seat);
}

void BallotBox::move(Seat seat, int team) {
  --tally_.teams[ballot(seat).direction->team].players;
  ++tally_.teams[team].players;
  for (const auto mark : {ballot(seat).direction, ballot(seat).action}) {
    add_to_count(*mark, -1);
    mark->team = team;
    add_to_count(*mark, +1);
  }
}

void BallotBox::cast(Seat seat, Buttons buttons, Time now) {
  ballot(seat).used = true;
  if (const auto direction = direction_of(buttons)) {
    hold(ballot(seat).direction, direction, now);
  } else {
    release(ballot(seat).direction, now);
  }
  if (buttons.has(Button::a)) {
    hold(ballot(seat).action, std::nullopt, now);
  } else {
    release(ballot(seat).action, now);
  }
}

void BallotBox::inherit(Seat seat, Buttons buttons, Time now) {
  if (vote_of(seat)) return;
  const bool let_go = ballot(seat).used;
  cast(seat, buttons, now);
  if (let_go) cast(seat, {}, now);
}

Buttons BallotBox::held_by(Seat seat) const {
  const Ballot& own = ballots_[static_cast<std::size_t>(seat)];
  const auto direction = own.direction->state == Mark::State::held ? own.direction->direction : std::nullopt;
  return (direction ? buttons_of(*direction) : Buttons{}) |
         (own.action->state == Mark::State::held ? Button::a : Buttons{});
}

const Tally& BallotBox::count(Time now) {
  for (const auto state : {Mark::State::held, Mark::State::lingering}) {
    Queue& marks = queue(state);
    while (!marks.empty() && marks.front().expiry <= now) erase(marks.begin());
  }
  return tally_;
}

std::optional<Direction> BallotBox::vote_of(Seat seat) const {
  const Mark& mark = *ballots_[static_cast<std::size_t>(seat)].direction;
  return mark.state == Mark::State::blank ? std::nullopt : mark.direction;
}

std::optional<Time> BallotBox::next_expiry() const {
  std::optional<Time> next;
  for (const Queue& marks : queues_) {
    if (marks.empty() || marks.front().state == Mark::State::blank) continue;
    next = std::min(next.value_or(Time::max()), marks.front().expiry);
  }
  return next;
}

void BallotBox::add_to_count(const Mark& mark, int amount) {
  if (mark.state == Mark::State::blank) return;
  TeamTally& team = tally_.teams[mark.team];
  (mark.direction ? team[*mark.direction] : team.action) += amount;
}

void BallotBox::requeue(Queue::iterator mark, Mark::State state, Time expiry) {
  queue(state).splice(queue(state).end(), queue(mark->state), mark);
  mark->state = state;
  mark->expiry = expiry;
}

void BallotBox::hold(Queue::iterator mark, std::optional<Direction> direction, Time now) {
  add_to_count(*mark, -1);
  mark->direction = direction;
  requeue(mark, Mark::State::held, now + lapse);
  add_to_count(*mark, +1);
}

void BallotBox::release(Queue::iterator mark, Time now) {
  if (mark->state == Mark::State::held && now < mark->expiry) requeue(mark, Mark::State::lingering, now + linger);
}

void BallotBox::erase(Queue::iterator mark) {
  add_to_count(*mark, -1);
  requeue(mark, Mark::State::blank, {});
}

}  // namespace crowdsnake
