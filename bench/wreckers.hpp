#pragma once

#include <deque>

#include "shared/crowd/sight.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake::bench {

// Simulated sockets that one script drives against the first team. Unlike people, they answer every world, and
// never tire or slip.
class Wreckers {
 public:
  enum class Plan : std::uint8_t { hold_one_direction, flee_the_food };

  struct Script {
    int sockets = 0;
    Plan plan = Plan::hold_one_direction;
    std::optional<Duration> identity_life{};  // after which a socket leaves, and joins as somebody new
    Duration lag{};                           // from a world to the votes that answer it
  };

  // The seed chooses the direction to hold.
  Wreckers(const Script& script, std::uint64_t seed, BallotBox& ballots);

  void act(const World& world, Time now);

 private:
  struct Socket {
    BallotBox::Seat seat{};
    Time renews = Time::max();
    Time last_vote{};
    Buttons held{};
  };

  Direction choose(const World& world) const;

  Script script_;
  Direction held_direction_;
  BallotBox& ballots_;
  std::vector<Socket> sockets_;
  std::deque<std::pair<Time, Direction>> wishes_;  // each with the time at which it arrives
};

}  // namespace crowdsnake::bench
