#include "server/cluster/shared_door.hpp"

#include <algorithm>

namespace crowdsnake::server::cluster {
namespace {

// NATS takes a megabyte at most.
constexpr std::size_t ids_per_note = 20'000;

std::set<std::uint64_t> take_some(std::set<std::uint64_t>& ids) {
  std::set<std::uint64_t> some;
  while (!ids.empty() && some.size() < ids_per_note) some.insert(some.end(), ids.extract(ids.begin()));
  return some;
}

}  // namespace

void SharedDoor::command(const Command& command) {
  const std::uint64_t now = std::max(stamp_now(), stamp() + 1);
  bus_.send({.kind = Note::Kind::command, .room = room_.code(), .numbers = {now}, .body = encode(command)});
  carry_out(command, now);
}

void SharedDoor::ask(std::uint64_t whom) {
  bus_.send({.kind = Note::Kind::door_ask, .room = room_.code(), .numbers = {stamp()}}, whom);
}

void SharedDoor::hear(const Note& note) {
  const std::uint64_t theirs = note.number(0);
  if (note.kind == Note::Kind::door_ask) {
    if (theirs > stamp()) return ask(note.sender);
    if (stamp() > 0) send(room_.door().record(), Note::Kind::door, note.sender);
    return;
  }

  Message message = decode(note.body);
  if (const auto* command = std::get_if<Command>(&message)) return carry_out(*command, theirs);
  auto* door = std::get_if<DoorRecord>(&message);
  if (door == nullptr) return;
  const bool removes = !door->removed.empty() || !door->removed_addresses.empty();
  if (note.kind == Note::Kind::door && theirs > stamp()) {
    room_.door().replace(std::move(*door), unix_seconds());
    // Those who came in while this server had not heard of the lock stay in.
    if (room_.door().is_locked()) carry_out({Command::Name::lock}, theirs);
  } else {
    // It may have crossed a later command that undoes it.
    if (theirs < unlocked_) door->admitted.clear();
    if (theirs < readmitted_) *door = {.admitted = std::move(door->admitted)};
    if (note.kind == Note::Kind::door_more || theirs == stamp()) room_.door().add(std::move(*door));
  }
  room_.doorkeeper().save_soon();
  if (removes) room_.doorkeeper().expel_removed(Clock::now());
}

void SharedDoor::carry_out(const Command& command, std::uint64_t command_stamp) {
  const DoorRecord& door = room_.door().record();
  const std::set<std::uint64_t> removed_before = door.removed;
  room_.door().set_stamp(std::max(command_stamp, stamp()));
  if (command.name == Command::Name::unlock) unlocked_ = command_stamp;
  if (command.name == Command::Name::readmit) readmitted_ = command_stamp;
  room_.doorkeeper().obey(command, Clock::now());

  DoorRecord added{.stamp = stamp()};
  if (command.name == Command::Name::lock) added.admitted = room_.doorkeeper().ids_for_lock(Clock::now());
  std::ranges::set_difference(door.removed, removed_before, std::inserter(added.removed, added.removed.end()));
  if (!added.admitted.empty() || !added.removed.empty()) send(std::move(added), Note::Kind::door_more, Bus::everyone);
}

void SharedDoor::send(DoorRecord door, Note::Kind first_kind, std::uint64_t to) {
  std::set<std::uint64_t> admitted = std::exchange(door.admitted, {});
  std::set<std::uint64_t> removed = std::exchange(door.removed, {});
  Note::Kind kind = first_kind;
  do {
    door.admitted = take_some(admitted);
    door.removed = take_some(removed);
    bus_.send({.kind = std::exchange(kind, Note::Kind::door_more),
               .room = room_.code(),
               .numbers = {door.stamp},
               .body = encode(door)},
              to);
  } while (!admitted.empty() || !removed.empty());
}

}  // namespace crowdsnake::server::cluster
