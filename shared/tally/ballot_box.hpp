#pragma once

#include <optional>
#include <queue>
#include <span>
#include <vector>

#include "shared/base/time.hpp"
#include "shared/tally/account.hpp"
#include "shared/tally/merit_meter.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// Keeps one vote and one account per player, and the running counts. A vote that replaces another touches its player's
// ballot alone. The times passed in must never go backward.
class BallotBox {
 public:
  enum class Seat : std::size_t {};

  static constexpr Duration linger = 1500ms;
  static constexpr Duration lapse = 8s;
  // How often a pad or a bot repeats a held mask, so that it does not lapse.
  static constexpr Duration repeat = lapse / 2;
  // In this time, every player's say is brought up to date once.
  static constexpr Duration review_period = 500ms;

  Seat join(int team);
  void leave(Seat seat);
  void move(Seat seat, int team);
  void set_team_count(int count) { tally_.team_count = count; }

  void cast(Seat seat, Buttons buttons, Time now);

  // Casts what the player held elsewhere before they came here. If they have let go since, it only lingers, and if
  // they have chosen a direction since, it is dropped.
  void inherit(Seat seat, Buttons buttons, Time now);

  const Tally& count(Time now);
  std::optional<Direction> vote_of(Seat seat) const;  // as of the last count, and of a resting player too
  Buttons held_by(Seat seat) const;
  int team_of(Seat seat) const { return ballot(seat).team; }
  int players(int team) const { return tally_.teams[team].players; }
  int team_count() const { return tally_.team_count; }

  // For a caller that wants it in the cache.
  std::span<const std::byte> memory_of(Seat seat) const { return std::as_bytes(std::span{&ballot(seat), 1}); }

  // If nobody votes, the counts do not change before this.
  std::optional<Time> next_expiry() const;

  // For each world of a round that is playing: credits the votes that stand now with the time since the world before.
  // `room` is the whole room's latest tally, which in a cluster is more than this box's count.
  void judge(const Merits& merits, const Tally& room, Time now);
  // While no round is playing, nothing is earned and nobody rests.
  void stop_judging();
  void allow_resting(bool allowed);
  // For a player who is told a way that is this many eighths of a turn clockwise of the true one. Their votes earn what
  // they would if it were right.
  void set_skew(Seat seat, int eighths);

  Account account_of(Seat seat) const;
  void set_account(Seat seat, const Account& account);
  void clear_scores();  // and keeps the records

  // As of the last vote or review, and so quicker than `account_of`.
  const Record& record_of(Seat seat) const { return ballot(seat).account.record; }
  Say say_of(Seat seat) const { return ballot(seat).say; }
  // The seats whose say differs from what it was at the last call, or for a new seat from `counts`.
  std::vector<Seat> take_changed_says();

 private:
  // A player has two marks, which run out apart: one for the direction and one for A.
  struct Mark {
    enum class State : std::uint8_t { blank, held, lingering };
    Time expiry;
    Time reminder = Time::max();  // never later than the expiry
    State state = State::blank;
    std::optional<Direction> direction;  // none on the mark for A
  };
  // Two cache lines, which processors fetch as a pair.
  struct alignas(128) Ballot {
    Mark direction;
    Mark action;
    int team = 0;
    bool is_taken = false;
    bool used = false;
    bool is_good = false;    // as of the last review
    bool is_listed = false;  // in `changed_says_`
    Say say = Say::counts;
    Say told = Say::counts;
    std::int8_t skew = 0;
    MeritMeter::Reading settled;  // up to which the account has what the vote earned
    Account account;

    std::optional<Direction> vote() const {
      return direction.state == Mark::State::blank ? std::nullopt : direction.direction;
    }
    std::optional<Direction> judged_vote() const {
      const std::optional<Direction> way = vote();
      return way ? std::optional{turned(*way, -skew)} : std::nullopt;
    }
  };
  static_assert(sizeof(Ballot) == 128);
  // When to look at a mark again. A vote that puts the expiry off leaves the reminder as it is, and one that brings it
  // forward adds another, so the queue is touched about once in a mark's life however often its player votes.
  struct Reminder {
    Time time;
    Seat seat;
    Mark Ballot::* mark;

    bool operator<(const Reminder& other) const { return time > other.time; }
  };

  Ballot& ballot(Seat seat) { return ballots_[static_cast<std::size_t>(seat)]; }
  const Ballot& ballot(Seat seat) const { return ballots_[static_cast<std::size_t>(seat)]; }
  void add_player(const Ballot& own, int amount);
  void add_to_count(const Ballot& own, const Mark& mark, int amount);
  void set_expiry(Seat seat, Mark Ballot::* which, Time expiry);
  void hold(Seat seat, Mark Ballot::* which, std::optional<Direction> direction, Time now);
  void release(Seat seat, Mark Ballot::* which, Time now);
  void erase(Ballot& own, Mark& mark);

  void settle(Ballot& own) const;
  void start_earning(Ballot& own) const;
  void note_feats(Ballot& own, std::optional<Direction> direction, bool cheers);
  void sweep(Duration step);
  void review_everyone();
  void review(Seat seat);
  Say say_for(const Ballot& own) const;

  Tally tally_;
  std::vector<Ballot> ballots_;
  std::vector<Seat> free_seats_;
  std::priority_queue<Reminder> reminders_;

  MeritMeter meter_;
  bool resting_is_allowed_ = true;
  std::array<bool, max_teams> has_good_voters_{};  // in the whole room, and only while judging
  double reviews_due_ = 0;
  std::size_t last_reviewed_ = 0;
  std::vector<Seat> changed_says_;
};

}  // namespace crowdsnake
