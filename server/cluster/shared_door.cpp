#include "server/cluster/shared_door.hpp"

#include "server/room/door_record.hpp"

namespace crowdsnake::server::cluster {
namespace {

// NATS takes a megabyte at most.
constexpr std::size_t ids_per_note = 20'000;

}  // namespace

void SharedDoor::send(const DoorRecord& door, std::uint64_t to) {
  if (digest_of(door) == digest_of({})) return;
  for (const DoorRecord& part : split(door, ids_per_note)) {
    bus_.send({.kind = Note::Kind::door, .room = room_.code(), .body = encode(part)}, to);
  }
}

void SharedDoor::exchange(std::uint64_t with) {
  send(room_.door().record(), with);
  bus_.send({.kind = Note::Kind::door_ask, .room = room_.code()}, with);
}

void SharedDoor::hear(const Note& note) {
  auto read = decode_door(note.body);
  if (auto* door = std::get_if<DoorRecord>(&read)) room_.hear_door(std::move(*door), Clock::now());
}

std::uint64_t SharedDoor::digest() const { return digest_of(room_.door().record()); }

}  // namespace crowdsnake::server::cluster
