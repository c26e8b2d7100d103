#include "server/room/controls.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration period = 250ms;
constexpr Duration heartbeat = 9s;

Packet pack_for_remote(RoomInfo room, bool gave_proof) {
  if (gave_proof) {
    room.remote_key.clear();
    room.screen_key.clear();
  }
  return pack(room);
}

}  // namespace

Controls::Controls(Services& services, Sources sources)
    : scheduler_(services.scheduler),
      metrics_(services.metrics),
      sources_(std::move(sources)),
      timer_(scheduler_, [this] { inform(); }) {}

void Controls::attach_display(Socket& socket) {
  replace_display();
  ++metrics_.displays;
  display_ = &socket;
  socket.send(pack(sources_.info()));
  timer_.by(scheduler_.now() + period);
}

void Controls::replace_display() {
  if (display_ == nullptr) return;
  display_->refuse(refusal::replaced);
  detach_display(*display_);
}

bool Controls::detach_display(const Socket& socket) {
  if (display_ != &socket) return false;
  --metrics_.displays;
  display_ = nullptr;
  return true;
}

void Controls::attach_remote(Socket& socket, bool gave_proof) {
  remotes_[&socket] = {sources_.info().remote_key, gave_proof};
  socket.send(room_for_remote(gave_proof));
  timer_.by(scheduler_.now() + period);
}

void Controls::refuse_remotes(const Refusal& refusal) {
  for (const auto& [socket, remote] : remotes_) socket->refuse(refusal);
}

Packet Controls::room_for_remote(bool gave_proof) const {
  RoomInfo room = sources_.info();
  room.details = sources_.details();
  return pack_for_remote(std::move(room), gave_proof);
}

void Controls::inform() {
  if (display_ == nullptr && remotes_.empty()) return;
  const Time now = scheduler_.now();
  timer_.at(now + period);

  RoomInfo room = sources_.info();
  const bool due = room != told_ || now >= tell_again_;
  if (due) {
    told_ = room;
    tell_again_ = now + heartbeat;
    if (display_ != nullptr) display_->send(pack(room));
  }
  if (remotes_.empty()) return;

  room.details = sources_.details();
  if (!due && room.details == told_details_) return;
  told_details_ = room.details;
  for (const auto& [socket, remote] : remotes_) {
    if (remote.key == room.remote_key) {
      socket->send(pack_for_remote(room, remote.gave_proof));
    } else {
      socket->refuse(refusal::old_key);
    }
  }
}

}  // namespace crowdsnake::server
