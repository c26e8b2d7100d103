#pragma once

#include <optional>
#include <queue>
#include <vector>

#include "shared/base/time.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// Keeps one vote per player and the running counts. A vote that replaces another touches its player's ballot alone.
// The times passed in must never go backward.
class BallotBox {
 public:
  enum class Seat : std::size_t {};

  static constexpr Duration linger = 1500ms;
  static constexpr Duration lapse = 8s;
  // How often a pad or a bot repeats a held mask, so that it does not lapse.
  static constexpr Duration repeat = lapse / 2;

  Seat join(int team);
  void leave(Seat seat);
  void move(Seat seat, int team);
  void set_team_count(int count) { tally_.team_count = count; }

  void cast(Seat seat, Buttons buttons, Time now);

  // Casts what the player held elsewhere before they came here. If they have let go since, it only lingers, and if
  // they have chosen a direction since, it is dropped.
  void inherit(Seat seat, Buttons buttons, Time now);

  const Tally& count(Time now);
  std::optional<Direction> vote_of(Seat seat) const;  // as of the last count
  Buttons held_by(Seat seat) const;
  int players(int team) const { return tally_.teams[team].players; }
  int team_count() const { return tally_.team_count; }

  // If nobody votes, the counts do not change before this.
  std::optional<Time> next_expiry() const;

 private:
  // A player has two marks, which run out apart: one for the direction and one for A.
  struct Mark {
    enum class State : std::uint8_t { blank, held, lingering };
    Time expiry;
    Time reminder = Time::max();  // never later than the expiry
    State state = State::blank;
    std::optional<Direction> direction;  // none on the mark for A
    int team = 0;
  };
  struct alignas(64) Ballot {
    Mark direction;
    Mark action;
    bool used = false;
  };
  // When to look at a mark again. A vote that puts the expiry off leaves the reminder as it is, and one that brings it
  // forward adds another, so the queue is touched about once in a mark's life however often its player votes.
  struct Reminder {
    Time time;
    Seat seat;
    Mark Ballot::*mark;

    bool operator<(const Reminder& other) const { return time > other.time; }
  };

  Ballot& ballot(Seat seat) { return ballots_[static_cast<std::size_t>(seat)]; }
  const Ballot& ballot(Seat seat) const { return ballots_[static_cast<std::size_t>(seat)]; }
  void add_to_count(const Mark& mark, int amount);
  void set_expiry(Seat seat, Mark Ballot::*which, Time expiry);
  void hold(Seat seat, Mark Ballot::*which, std::optional<Direction> direction, Time now);
  void release(Seat seat, Mark Ballot::*which, Time now);
  void erase(Mark& mark);

  Tally tally_;
  std::vector<Ballot> ballots_;
  std::vector<Seat> free_seats_;
  std::priority_queue<Reminder> reminders_;
};

}  // namespace crowdsnake
