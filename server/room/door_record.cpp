#include "server/room/door_record.hpp"

#include <algorithm>
#include <array>

#include "shared/base/checksum.hpp"

namespace crowdsnake::server {
namespace {

using Ids = std::set<std::uint64_t>;

constexpr std::array lists_of_a_lock{&DoorRecord::epochs, &DoorRecord::admitted, &DoorRecord::unadmitted};

void merge_lock(DoorRecord& door, DoorRecord& more) {
  door.unlocked_at = std::max(door.unlocked_at, more.unlocked_at);
  // What a lock lists counts until the next unlocking.
  for (const auto list : lists_of_a_lock) {
    if (door.locked_at <= door.unlocked_at) (door.*list).clear();
    if (more.locked_at > door.unlocked_at) (door.*list).merge(more.*list);
  }
  door.locked_at = std::max(door.locked_at, more.locked_at);
}

void merge_removal(DoorRecord::Removal& removal, DoorRecord::Removal& more) {
  if (removal.undone || more.undone) {
    removal = {.undone = true};
    return;
  }
  removal.whom = more.whom;
  removal.ids.merge(more.ids);
  removal.unadmitted.merge(more.unadmitted);
}

void move_ids(Ids& from, Ids& to, std::size_t& room_left) {
  for (; !from.empty() && room_left > 0; --room_left) to.insert(to.end(), from.extract(from.begin()));
}

}  // namespace

void merge(DoorRecord& door, DoorRecord more) {
  merge_lock(door, more);
  for (auto& [stamp, removal] : more.removals) merge_removal(door.removals[stamp], removal);
  door.shared_addresses.merge(more.shared_addresses);
  door.renewed_at = std::max(door.renewed_at, more.renewed_at);
}

std::uint64_t digest_of(const DoorRecord& door) {
  Checksum digest;
  for (const Stamp stamp : {door.locked_at, door.unlocked_at, door.renewed_at}) digest.add(stamp);
  for (const auto& [stamp, removal] : door.removals) digest.add(removal.undone ? ~stamp : stamp);
  for (const std::string& address : door.shared_addresses) {
    for (const char letter : address) digest.add(static_cast<std::uint64_t>(letter));
  }
  return digest.value();
}

std::vector<DoorRecord> split(DoorRecord door, std::size_t most_ids) {
  DoorRecord outline = door;
  for (const auto list : lists_of_a_lock) (outline.*list).clear();
  for (auto& [stamp, removal] : outline.removals) removal = {.whom = removal.whom, .undone = removal.undone};

  std::vector<DoorRecord> parts;
  do {
    DoorRecord& part = parts.emplace_back(outline);
    std::size_t room_left = most_ids;
    for (const auto list : lists_of_a_lock) move_ids(door.*list, part.*list, room_left);
    for (auto& [stamp, removal] : door.removals) {
      move_ids(removal.ids, part.removals[stamp].ids, room_left);
      move_ids(removal.unadmitted, part.removals[stamp].unadmitted, room_left);
    }
  } while (door != outline);
  return parts;
}

Stamp next_stamp(const DoorRecord& door, Stamp now) {
  const Stamp latest_removal = door.removals.empty() ? 0 : door.removals.rbegin()->first;
  return std::max({now, door.locked_at, door.unlocked_at, door.renewed_at, latest_removal}) + 1;
}

}  // namespace crowdsnake::server
