#include "server/room/watchers.hpp"

#include <algorithm>

namespace crowdsnake::server {

std::optional<Feed::Board> Watchers::attach(Socket& socket, const Origin& origin, Claim claim,
                                            const std::string& name) {
  if (claim != Claim::none && !is_removed(origin.address, claim) && free_slot(claim, name)) {
    screens_.push_back({&socket, name, claim});
    add({&socket, origin.address, claim});
    socket.admit({.watches = true});
    return Feed::Board::screen;
  }

  Capacity& capacity = services_.capacity;
  const Refusal* refusal =
      door_.is_removed(origin.address) ? &refusal::removed : capacity.refusal_for(Capacity::Use::watcher, origin);
  if (refusal != nullptr) {
    socket.refuse(*refusal);
    return std::nullopt;
  }
  add({&socket, origin.address, Claim::none, capacity.take(Capacity::Use::watcher, origin, *this, id_of(socket))});
  socket.admit({.watches = true, .shared_limit = &limits_[origin.address]});
  return Feed::Board::crowd;
}

void Watchers::detach(const Socket& socket) {
  const auto watcher = watchers_.find(id_of(socket));
  if (watcher == watchers_.end()) return;
  const auto address = addresses_.find(watcher->second.address);
  --address->second;
  if (address->second == 0) {
    limits_.erase(address->first);
    addresses_.erase(address);
  }
  watchers_.erase(watcher);
  --services_.metrics.watchers;

  if (const auto screen = std::ranges::find(screens_, &socket, &Screen::socket); screen != screens_.end()) {
    screen->socket = nullptr;
    screen->kept_until = services_.scheduler.now() + slot_kept;
  }
}

void Watchers::expel_removed() {
  for (const auto& [id, watcher] : watchers_) {
    if (is_removed(watcher.address, watcher.claim)) watcher.socket->refuse(refusal::removed);
  }
}

void Watchers::expel_all(const Refusal& refusal) {
  for (const auto& [id, watcher] : watchers_) watcher.socket->refuse(refusal);
}

void Watchers::evict(std::uint64_t id) {
  Socket& socket = *watchers_.at(id).socket;
  socket.refuse(refusal::full);
  detach(socket);
}

// A screen takes its own slot back, or a free one, or that of the newest with the weakest claim.
bool Watchers::free_slot(Claim claim, const std::string& name) {
  const Time now = services_.scheduler.now();
  std::erase_if(screens_, [now](const Screen& screen) { return screen.kept_until <= now; });
  const auto is_own = [&](const Screen& screen) { return screen.claim == claim && screen.name == name; };
  auto slot =
      std::ranges::find_if(screens_, [&](const Screen& screen) { return is_own(screen) && screen.socket == nullptr; });
  if (slot == screens_.end()) {
    if (screens_.size() < most_screens) return true;
    slot = std::prev(std::ranges::min_element(screens_.rbegin(), screens_.rend(), {}, &Screen::claim).base());
    // After a reload the server may not know yet that the page's old socket is dead.
    const bool may_be_reload = !name.empty() && claim != Claim::screen_key;
    if (slot->claim >= claim) slot = may_be_reload ? std::ranges::find_if(screens_, is_own) : screens_.end();
    if (slot == screens_.end()) return false;
  }
  if (slot->socket != nullptr) evict(id_of(*slot->socket));
  screens_.erase(slot);
  return true;
}

void Watchers::add(Watcher watcher) {
  ++addresses_[watcher.address];
  ++services_.metrics.watchers;
  const std::uint64_t id = id_of(*watcher.socket);
  watchers_.emplace(id, std::move(watcher));
}

}  // namespace crowdsnake::server
