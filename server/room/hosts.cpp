#include "server/room/hosts.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration period = 250ms;
constexpr Duration heartbeat = 9s;

}  // namespace

Hosts::Hosts(Services& services, Sources sources)
    : metrics_(services.metrics), sources_(std::move(sources)), timer_(services.loop, [this] { inform(); }) {}

void Hosts::attach_display(Socket& socket, const std::string& address) {
  replace_display();
  ++metrics_.displays;
  display_ = &socket;
  display_address_ = address;
  const Time now = Clock::now();
  socket.send(pack(sources_.info(now)));
  timer_.by(now + period);
}

void Hosts::replace_display() {
  if (display_ == nullptr) return;
  display_->refuse(refusal::replaced);
  detach_display(*display_);
}

bool Hosts::detach_display(const Socket& socket) {
  if (display_ != &socket) return false;
  --metrics_.displays;
  display_ = nullptr;
  return true;
}

void Hosts::attach_remote(Socket& socket) {
  remotes_.insert(&socket);
  const Time now = Clock::now();
  RoomInfo room = sources_.info(now);
  room.details = sources_.details();
  socket.send(pack(room));
  timer_.by(now + period);
}

void Hosts::refuse_remotes(const Refusal& refusal) {
  for (Socket* remote : remotes_) remote->refuse(refusal);
}

void Hosts::inform() {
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
  const Packet packet = pack(room);
  for (Socket* remote : remotes_) remote->send(packet);
}

}  // namespace crowdsnake::server
