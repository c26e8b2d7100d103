#pragma once

#include <list>
#include <optional>
#include <vector>

#include "shared/tally/tally.hpp"
#include "shared/tally/time.hpp"

namespace crowdsnake {

// Keeps one vote per player and the running counts. Casting a vote takes constant time and allocates nothing.
// The times passed in must never go backward.
class BallotBox {
 public:
  enum class Seat : std::size_t {};

  static constexpr Duration linger = 1500ms;
  static constexpr Duration lapse = 8s;
  // How often a pad or a bot repeats a held mask, so that it does not lapse.
  static constexpr Duration repeat = lapse / 2;

  BallotBox() = default;
  BallotBox(const BallotBox&) = delete;
  BallotBox& operator=(const BallotBox&) = delete;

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

  // When the counts will next change if nobody votes.
  std::optional<Time> next_expiry() const;

 private:
  // A player has two marks, which run out apart: one for the direction and one for A.
  struct Mark {
    enum class State : std::uint8_t { blank, held, lingering };
    State state = State::blank;
    std::optional<Direction> direction;  // none on the mark for A
    int team = 0;
    Time expiry;
  };
  // Marks of one state all last equally long, so moving a mark to the back keeps its queue sorted by expiry.
  using Queue = std::list<Mark>;
  struct Ballot {
    Queue::iterator direction;
    Queue::iterator action;
    bool used = false;
  };

  Ballot& ballot(Seat seat) { return ballots_[static_cast<std::size_t>(seat)]; }
  Queue& queue(Mark::State state) { return queues_[static_cast<std::size_t>(state)]; }
  void add_to_count(const Mark& mark, int amount);
  void requeue(Queue::iterator mark, Mark::State state, Time expiry);
  void hold(Queue::iterator mark, std::optional<Direction> direction, Time now);
  void release(Queue::iterator mark, Time now);
  void erase(Queue::iterator mark);

  Tally tally_;
  std::array<Queue, 3> queues_;
  std::vector<Ballot> ballots_;
  std::vector<Seat> free_seats_;
};

}  // namespace crowdsnake
