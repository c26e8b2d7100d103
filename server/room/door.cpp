#include "server/room/door.hpp"

#include <chrono>

namespace crowdsnake::server {

Door::Door(const StateFolder& state, std::string room, std::int64_t now)
    : state_(state), room_(std::move(room)), record_(state.load_door(room_).value_or(DoorRecord{})) {
  keep(false, now);
}

const Refusal* Door::refusal_for(std::optional<std::uint64_t> id, const std::string& address) const {
  if ((id && record_.removed.contains(*id)) || record_.removed_addresses.contains(address)) return &refusal::removed;
  return record_.locked && !(id && record_.admitted.contains(*id)) ? &refusal::locked : nullptr;
}

void Door::lock(std::set<std::uint64_t> admitted, std::int64_t now) {
  record_.locked = true;
  record_.admitted.merge(admitted);
  save(now);
}

void Door::unlock(std::int64_t now) {
  record_.locked = false;
  record_.admitted.clear();
  save(now);
}

void Door::remove(const std::vector<std::uint64_t>& ids, const std::optional<std::string>& address, std::int64_t now) {
  record_.removed.insert(ids.begin(), ids.end());
  if (address) record_.removed_addresses.insert(*address);
  save(now);
}

void Door::readmit(std::int64_t now) {
  if (record_.locked) record_.admitted.merge(record_.removed);
  record_.removed.clear();
  record_.removed_addresses.clear();
  save(now);
}

void Door::replace(DoorRecord record, std::int64_t now) {
  record_ = std::move(record);
  save(now);
}

// Many servers may each add some at once, so this is saved a little later.
void Door::add(DoorRecord more) {
  record_.admitted.merge(more.admitted);
  record_.removed.merge(more.removed);
  record_.removed_addresses.merge(more.removed_addresses);
  unsaved_ = true;
}

void Door::keep(bool has_display, std::int64_t now) {
  constexpr std::int64_t save_every = 20;
  if (!in_use()) return;
  if (has_display || unsaved_) {
    record_.display_seen = now;
    if (unsaved_ || now - saved_ >= save_every) save(now);
  } else if (now - record_.display_seen >= lapse_seconds) {
    record_ = {.stamp = record_.stamp};
    save(now);
  }
}

void Door::save(std::int64_t now) {
  unsaved_ = false;
  saved_ = record_.display_seen = now;
  if (in_use()) {
    state_.save_door(room_, record_);
  } else {
    state_.erase_door(room_);
  }
}

std::int64_t unix_seconds() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

}  // namespace crowdsnake::server
