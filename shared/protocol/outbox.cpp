#include "shared/protocol/outbox.hpp"

#include <algorithm>

#include "shared/protocol/vote.hpp"

namespace crowdsnake {

const Packet& pack_vote(Buttons buttons) {
  static const auto packets = [] {
    std::array<Packet, Buttons::all + 1> made;
    for (unsigned mask = 0; mask < made.size(); ++mask) {
      made[mask] = make_packet(Packet::Kind::essential, {vote_character(Buttons::from_mask(mask))});
    }
    return made;
  }();
  return packets[buttons.mask()];
}

bool Outbox::push(Packet packet) {
  if (packet.kind == Packet::Kind::essential) {
    if (waiting_.size() >= capacity) return false;
  } else if (packet.kind == Packet::Kind::error) {
    if (waiting_.size() >= error_room) return true;
  } else if (const auto older = std::ranges::find(waiting_, packet.kind, &Packet::kind); older != waiting_.end()) {
    waiting_.erase(older);
  }
  waiting_.push_back(std::move(packet));
  return true;
}

Packet Outbox::pop() {
  if (waiting_.empty()) return {};
  Packet next = std::move(waiting_.front());
  waiting_.erase(waiting_.begin());
  return next;
}

}  // namespace crowdsnake
