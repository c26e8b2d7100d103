#include "server/room/controls.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration period = 250ms;
constexpr Duration heartbeat = 9s;
constexpr std::size_t most_key_addresses = 64;

}  // namespace

Controls::Controls(Services& services, Sources sources)
    : metrics_(services.metrics), sources_(std::move(sources)), timer_(services.loop, [this] { inform(); }) {}

void Controls::attach_display(Socket& socket, const std::string& address) {
  replace_display();
  ++metrics_.displays;
  display_ = &socket;
  display_address_ = address;
  const Time now = Clock::now();
  socket.send(pack(sources_.info(now)));
  timer_.by(now + period);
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

void Controls::attach_remote(Socket& socket, const Remote& remote) {
  remotes_[&socket] = remote;
  const Time now = Clock::now();
  RoomInfo room = sources_.info(now);
  room.details = sources_.details();
  socket.send(pack_for_remote(std::move(room), remote.gave_proof));
  timer_.by(now + period);
}

void Controls::refuse_remotes(const Refusal& refusal) {
  for (const auto& [socket, remote] : remotes_) socket->refuse(refusal);
}

void Controls::note_key_holder(const std::string& address) {
  if (key_addresses_.size() >= most_key_addresses && !knows(address)) key_addresses_.erase(key_addresses_.begin());
  key_addresses_.insert(address);
}

void Controls::inform() {
  if (display_ == nullptr && remotes_.empty()) return;
  const Time now = Clock::now();
  timer_.at(now + period);

  RoomInfo room = sources_.info(now);
  const bool due = std::exchange(told_, room) != room || now >= tell_again_;
  if (due) tell_again_ = now + heartbeat;
  if (due && display_ != nullptr) display_->send(pack(room));
  if (remotes_.empty()) return;

  room.details = sources_.details();
  if (std::exchange(told_details_, room.details) == room.details && !due) return;
  for (const auto& [socket, remote] : remotes_) {
    if (remote.key == room.remote_key) {
      socket->send(pack_for_remote(room, remote.gave_proof));
    } else {
      socket->refuse(refusal::old_key);
    }
  }
}

Packet pack_for_remote(RoomInfo room, bool gave_proof) {
  if (gave_proof) {
    room.remote_key.clear();
    room.screen_key.clear();
  }
  return pack(room);
}

}  // namespace crowdsnake::server
