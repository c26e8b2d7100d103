#include "server/room/controls.hpp"

#include <algorithm>

namespace crowdsnake::server {
namespace {

constexpr Duration inform_period = 250ms;
constexpr Duration heartbeat = 9s;

// On top of the second after which a socket lags.
constexpr Duration stage_patience = 1s;

Packet pack_for(RoomInfo room, Console console) {
  if (console.is_stage) room.details.reset();
  if (console.gave_proof) {
    room.remote_key.clear();
    room.screen_key.clear();
  }
  return pack(room);
}

}  // namespace

Controls::Attached::Attached(Feed& feed, Socket& given, Console its_kind, std::string its_key)
    : socket(given),
      kind(its_kind),
      key(std::move(its_key)),
      subscription(feed, given, its_kind.is_stage ? Feed::Board::screen : Feed::Board::none) {}

Controls::Controls(Services& services, Feed& feed, Sources sources)
    : scheduler_(services.scheduler),
      metrics_(services.metrics),
      feed_(feed),
      sources_(std::move(sources)),
      timer_(scheduler_, [this] { inform(); }) {}

void Controls::attach_display(Socket& socket) {
  replace_display();
  ++metrics_.displays;
  display_ = &socket;
  socket.send(pack(sources_.info()));
  timer_.by(scheduler_.now() + inform_period);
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

void Controls::attach(Socket& socket, Console console) {
  const auto is_alike = [console](const Attached& other) { return other.kind.is_stage == console.is_stage; };
  const auto alike = static_cast<std::size_t>(std::ranges::count_if(consoles_, is_alike));
  if (alike >= (console.is_stage ? most_stages : most_remotes)) {
    const auto oldest = std::ranges::find_if(consoles_, is_alike);
    oldest->socket.refuse(refusal::replaced);
    consoles_.erase(oldest);
  }
  socket.send(room_for(console));
  consoles_.emplace_back(feed_, socket, console, sources_.info().remote_key);
  timer_.by(scheduler_.now() + inform_period);
}

void Controls::detach(const Socket& socket) {
  consoles_.remove_if([&socket](const Attached& console) { return &console.socket == &socket; });
}

void Controls::refuse_all(const Refusal& refusal) {
  for (const Attached& console : consoles_) console.socket.refuse(refusal);
}

Packet Controls::room_for(Console console) const {
  RoomInfo room = sources_.info();
  if (!console.is_stage) room.details = sources_.details();
  return pack_for(std::move(room), console);
}

bool Controls::has_stage() const {
  const Time earlier = scheduler_.now() - stage_patience;
  return std::ranges::any_of(consoles_, [earlier](const Attached& console) {
    return console.kind.is_stage && !console.socket.is_lagging(earlier);
  });
}

void Controls::inform() {
  if (display_ == nullptr && consoles_.empty()) return;
  const Time now = scheduler_.now();
  timer_.at(now + inform_period);

  RoomInfo room = sources_.info();
  const bool due = room != told_ || now >= tell_again_;
  if (due) {
    told_ = room;
    tell_again_ = now + heartbeat;
    if (display_ != nullptr) display_->send(pack(room));
  }

  const auto is_remote = [](const Attached& console) { return !console.kind.is_stage; };
  if (std::ranges::any_of(consoles_, is_remote)) room.details = sources_.details();
  const bool has_new_details = room.details != told_details_;
  told_details_ = room.details;
  for (const Attached& console : consoles_) {
    if (console.key != room.remote_key) {
      console.socket.refuse(refusal::old_key);
    } else if (due || (has_new_details && is_remote(console))) {
      console.socket.send(pack_for(room, console.kind));
    }
  }
}

}  // namespace crowdsnake::server
