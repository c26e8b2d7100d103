#include "server/room/room_keys.hpp"

namespace crowdsnake::server {
namespace {

constexpr std::size_t most_holders = 64;

}  // namespace

RoomKeys::RoomKeys(const Keys& keys, std::string room, std::uint64_t edition)
    : keys_(keys), room_(std::move(room)), edition_(edition) {
  derive();
}

void RoomKeys::renew(std::uint64_t edition) {
  if (edition <= edition_) return;
  edition_ = edition;
  holders_.clear();
  derive();
}

void RoomKeys::note_holder(const std::string& address) {
  if (holders_.size() >= most_holders && !holders_.contains(address)) holders_.erase(holders_.begin());
  holders_.insert(address);
}

void RoomKeys::derive() {
  remote_key_ = keys_.remote_key(room_, edition_);
  screen_key_ = keys_.screen_key(room_, edition_);
}

}  // namespace crowdsnake::server
