#pragma once

#include "server/cluster/bus.hpp"
#include "server/room/local_room.hpp"
#include "shared/net/scheduler.hpp"

namespace crowdsnake::server::cluster {

// Counts a player once who moves between servers: the newer connection wins, and gets the vote that was held.
class Moves {
 public:
  Moves(Scheduler& scheduler, const RoomBus& bus, LocalRoom& room)
      : scheduler_(scheduler), bus_(bus), room_(room), timer_(scheduler, [this] { announce(); }) {}

  void note_return(std::uint64_t id, bool displaces);
  void hear(const note::Returned& returned, std::uint64_t sender);
  void hear(const note::Held& held);

  // Players may have moved while notes were lost.
  void announce_everyone();

 private:
  Stamp stamp_of(Time time) const;
  void add(const LocalPlayers::Presence& player, bool displaces);
  void announce();

  Scheduler& scheduler_;
  const RoomBus& bus_;
  LocalRoom& room_;
  note::Returned unannounced_;
  Timer timer_;
};

}  // namespace crowdsnake::server::cluster
