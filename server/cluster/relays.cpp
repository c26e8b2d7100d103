#include "server/cluster/relays.hpp"

namespace crowdsnake::server::cluster {

std::unique_ptr<Relay> Relays::relay_for(const std::string& code, LocalRoom& room) {
  return std::make_unique<RoomRelay>(scheduler_, bus_, numbers_, relays_, code, room);
}

void Relays::serve(Directory& directory) {
  directory_ = &directory;
  exchange_hosted();
}

void Relays::share(const std::string& code, const HostedRecord& record) {
  bus_.send({code, note::Hosted{record}}, Bus::everyone);
}

void Relays::share_revocation(Stamp at) { bus_.send({"", note::Revoked{at}}, Bus::everyone); }

void Relays::deliver(const Note& note) {
  if (const auto* hosted = std::get_if<note::Hosted>(&note.body))
    return directory_->hear_hosted(note.room, hosted->record);
  if (const auto* revoked = std::get_if<note::Revoked>(&note.body)) return directory_->hear_revocation(revoked->at);
  if (std::holds_alternative<note::HostedWanted>(note.body)) return send_hosted(note.room, note.sender);

  if (const auto* leading = std::get_if<note::Leading>(&note.body)) {
    // A display on any server opens its room on all. A hosted room needs its record.
    if (!leading->hosted) directory_->hear_open(note.room);
    if (leading->hosted && !relays_.contains(note.room)) bus_.send({note.room, note::HostedWanted{}}, note.sender);
  }
  if (const auto relay = relays_.find(note.room); relay != relays_.end()) relay->second->hear(note);
}

void Relays::catch_up() {
  exchange_hosted();
  for (const auto& [code, relay] : relays_) relay->catch_up();
}

void Relays::exchange_hosted() {
  send_hosted("", Bus::everyone);
  bus_.send({"", note::HostedWanted{}}, Bus::everyone);
}

void Relays::send_hosted(const std::string& code, std::uint64_t to) {
  for (const auto& [room, record] : directory_->hosted_rooms(code)) bus_.send({room, note::Hosted{record}}, to);
  if (const Stamp at = code.empty() ? directory_->revoked_at() : 0; at != 0) bus_.send({"", note::Revoked{at}}, to);
}

}  // namespace crowdsnake::server::cluster
