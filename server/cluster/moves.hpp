#pragma once

#include "server/cluster/bus.hpp"
#include "server/room/room.hpp"

namespace crowdsnake::server::cluster {

// Counts a player once who moves between servers: the newer connection wins, and gets the vote that was held.
class Moves {
 public:
  Moves(Bus& bus, Room& room) : bus_(bus), room_(room), timer_(room.services().loop, [this] { announce(); }) {}

  void note_return(std::uint64_t id, bool displaces);
  void hear_returned(const Note& note);
  void hear_held(const Note& note);

  // Players may have moved while NATS was away.
  void announce_everyone();

 private:
  void add(const Player& player, bool displaces);
  void announce();

  Bus& bus_;
  Room& room_;
  std::vector<std::uint64_t> unannounced_;
  Timer timer_;
};

}  // namespace crowdsnake::server::cluster
