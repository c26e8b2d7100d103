#include "server/cluster/relays.hpp"

namespace crowdsnake::server::cluster {

std::unique_ptr<Relay> Relays::relay_for(const std::string& code, LocalRoom& room) {
  return std::make_unique<RoomRelay>(scheduler_, bus_, numbers_, relays_, code, room);
}

void Relays::deliver(const Note& note) {
  // A display on any server opens its room on all.
  if (std::holds_alternative<note::Leading>(note.body)) open_room_(note.room);
  if (const auto relay = relays_.find(note.room); relay != relays_.end()) relay->second->hear(note);
}

void Relays::catch_up() {
  for (const auto& [code, relay] : relays_) relay->catch_up();
}

}  // namespace crowdsnake::server::cluster
