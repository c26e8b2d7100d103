#pragma once

#include "server/cluster/bus.hpp"
#include "server/room/local_room.hpp"

namespace crowdsnake::server::cluster {

// Keeps a room's door the same on every server. Changes go to all, and merge in any order. Servers that may have missed
// some exchange their whole doors.
class SharedDoor {
 public:
  // NATS takes a megabyte at most.
  static constexpr std::size_t ids_per_note = 20'000;

  SharedDoor(const RoomBus& bus, LocalRoom& room) : bus_(bus), room_(room) {}

  void send(const DoorRecord& door, std::uint64_t to = Bus::everyone) const;

  // Sends the whole door, and asks for theirs.
  void exchange(std::uint64_t with = Bus::everyone) const;
  void answer(std::uint64_t asker) const { send(room_.door(), asker); }

  std::uint64_t digest() const;

 private:
  const RoomBus& bus_;
  LocalRoom& room_;
};

}  // namespace crowdsnake::server::cluster
