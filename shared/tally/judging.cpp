// The part of the ballot box that keeps accounts, and decides who rests.

#include "shared/tally/ballot_box.hpp"

namespace crowdsnake {

void BallotBox::judge(const Merits& merits, const Tally& room, Time now) {
  for (int team = 0; team < max_teams; ++team) has_good_voters_[team] = room.teams[team].good_voters > 0;
  count(now);
  sweep(meter_.advance(merits, now));
}

void BallotBox::stop_judging() {
  if (!meter_.is_running()) return;
  meter_.stop();
  has_good_voters_ = {};
  for (Ballot& own : ballots_) {
    Record& record = own.account.record;
    if (record.verdict == Record::Verdict::newcomer) record.verdict = Record::Verdict::fair;
  }
  review_everyone();
}

void BallotBox::allow_resting(bool allowed) {
  if (allowed == resting_is_allowed_) return;
  resting_is_allowed_ = allowed;
  review_everyone();
}

void BallotBox::set_skew(Seat seat, int eighths) {
  Ballot& own = ballot(seat);
  settle(own);
  own.skew = static_cast<std::int8_t>(eighths);
  start_earning(own);
}

Account BallotBox::account_of(Seat seat) const {
  Ballot settled = ballot(seat);
  settle(settled);
  return settled.account;
}

void BallotBox::set_account(Seat seat, const Account& account) {
  Ballot& own = ballot(seat);
  settle(own);
  own.account = account;
  review(seat);
}

void BallotBox::clear_scores() {
  for (Ballot& own : ballots_) {
    settle(own);
    own.account.score = {};
  }
}

std::vector<BallotBox::Seat> BallotBox::take_changed_says() {
  std::vector<Seat> changed;
  for (const Seat seat : changed_says_) {
    Ballot& own = ballot(seat);
    if (own.say != own.told) changed.push_back(seat);
    own.told = own.say;
    own.is_listed = false;
  }
  changed_says_.clear();
  return changed;
}

// Must come before each change of the vote, the skew or the team, and `start_earning` after it.
void BallotBox::settle(Ballot& own) const {
  const std::optional<Direction> vote = own.judged_vote();
  if (!vote) return;
  const MeritMeter::Reading reading = meter_.read(own.team, *vote);
  const MeritMeter::Reading earned = reading - own.settled;
  own.account.add(earned.merit_seconds, earned.seconds);
  own.settled = reading;
}

void BallotBox::start_earning(Ballot& own) const {
  if (const std::optional<Direction> vote = own.judged_vote()) own.settled = meter_.read(own.team, *vote);
}

// Only good voters race, since a script that presses at random would always be first.
void BallotBox::note_feats(Ballot& own, std::optional<Direction> direction, bool cheers) {
  if (!meter_.is_running()) return;
  Score& score = own.account.score;
  if (cheers && own.action.state != Mark::State::held) ++score.cheers;
  if (!direction || !own.is_good) return;
  if (meter_.claim_first_turn(own.team, own.judged_vote(), turned(*direction, -own.skew))) ++score.first_turns;
}

void BallotBox::sweep(Duration step) {
  const auto seats = static_cast<double>(ballots_.size());
  reviews_due_ += seats * to_seconds(step) / to_seconds(review_period);
  while (reviews_due_ >= 1) {
    reviews_due_ -= 1;
    last_reviewed_ = (last_reviewed_ + 1) % ballots_.size();
    review(Seat{last_reviewed_});
  }
}

void BallotBox::review_everyone() {
  for (std::size_t index = 0; index < ballots_.size(); ++index) review(Seat{index});
}

void BallotBox::review(Seat seat) {
  Ballot& own = ballot(seat);
  if (!own.is_taken) return;
  settle(own);
  // A verdict takes effect one review late. At once, it would drop the votes that are wrong just now and admit those
  // that are right, and that sieve alone steers well with thousands of random votes.
  const Say say = say_for(own);
  own.account.record.review();
  const bool is_good = own.account.record.is_good();
  if (is_good == own.is_good && say == own.say) return;

  add_player(own, -1);
  own.is_good = is_good;
  own.say = say;
  add_player(own, +1);

  if (own.say == own.told || own.is_listed) return;
  own.is_listed = true;
  changed_says_.push_back(seat);
}

Say BallotBox::say_for(const Ballot& own) const {
  const Record::Verdict verdict = own.account.record.verdict;
  if (verdict == Record::Verdict::fair || !resting_is_allowed_ || !has_good_voters_[own.team]) return Say::counts;
  return verdict == Record::Verdict::newcomer ? Say::earning : Say::resting;
}

}  // namespace crowdsnake
