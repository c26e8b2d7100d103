#include "server/cluster/shared_door.hpp"

#include "server/room/door_record.hpp"

namespace crowdsnake::server::cluster {

void SharedDoor::send(const DoorRecord& door, std::uint64_t to) const {
  if (digest_of(door) == digest_of({})) return;
  for (DoorRecord& part : split(door, ids_per_note)) bus_.send(note::DoorPart{std::move(part)}, to);
}

void SharedDoor::exchange(std::uint64_t with) const {
  send(room_.door(), with);
  bus_.send(note::DoorWanted{}, with);
}

std::uint64_t SharedDoor::digest() const { return digest_of(room_.door()); }

}  // namespace crowdsnake::server::cluster
