#include "server/room/rooms.hpp"

namespace crowdsnake::server {

Rooms::Rooms(Services& services)
    : services_(services), closing_timer_(services.scheduler, [this] { close_abandoned(); }) {
  open("");
  services.cluster->serve([this](const std::string& code) { open(code); });
}

std::shared_ptr<Room> Rooms::find(const std::string& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second;
}

std::shared_ptr<Room> Rooms::open(const std::string& code) {
  if (auto room = find(code)) return room;
  if (rooms_.size() > most_rooms) return nullptr;
  if (!code.empty()) closing_timer_.by(services_.scheduler.now() + lifetime_without_display);
  ++services_.metrics.rooms;
  return rooms_[code] = std::make_shared<Room>(services_, code);
}

const Refusal* Rooms::judge_remote(const std::string& code, std::string_view credential, std::string_view body) {
  const std::optional<std::string> key = services_.remote_proofs.key_behind(credential, code, body);
  if (!key) return &refusal::bad_key;
  if (!services_.remote_proofs.use(credential, services_.scheduler.since_1970() / 1ms)) return &refusal::stale_proof;
  const auto room = find(code);
  if (!room) return &refusal::no_room;
  return room->keys().is_remote_key(*key) ? nullptr : &refusal::old_key;
}

void Rooms::close_abandoned() {
  const Time now = services_.scheduler.now();
  std::erase_if(rooms_, [&](const auto& entry) {
    const std::string& code = entry.first;
    Room* room = entry.second.get();
    if (code.empty()) return false;
    const Time end = room->without_display_since().value_or(now) + lifetime_without_display;
    if (now < end) {
      closing_timer_.by(end);
      return false;
    }
    room->close(refusal::no_room);
    --services_.metrics.rooms;
    return true;
  });
}

}  // namespace crowdsnake::server
