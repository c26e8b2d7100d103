#pragma once

#include "server/cluster/bus.hpp"
#include "server/room/room.hpp"

namespace crowdsnake::server::cluster {

// Keeps a room's door the same on every server. Changes go to all, and merge in any order. Servers that may have missed
// some exchange their whole doors.
class SharedDoor {
 public:
  SharedDoor(Bus& bus, Room& room) : bus_(bus), room_(room) {}

  void send(const DoorRecord& door, std::uint64_t to = Bus::everyone);

  // Sends the whole door, and asks for theirs.
  void exchange(std::uint64_t with = Bus::everyone);
  void answer(std::uint64_t asker) { send(room_.door().record(), asker); }
  void hear(const Note& note);

  std::uint64_t digest() const;

 private:
  Bus& bus_;
  Room& room_;
};

}  // namespace crowdsnake::server::cluster
