#pragma once

#include "server/app/services.hpp"
#include "server/room/door.hpp"
#include "server/room/feed.hpp"

namespace crowdsnake::server {

// A room's watchers. The few that are likeliest to be the host's own are its screens: they need no place, so nobody can
// take theirs, and the feed serves them first.
class Watchers final : private Capacity::Holder {
 public:
  static constexpr std::size_t most_screens = 8;
  // A screen's slot waits for as long as a reload may take.
  static constexpr Duration slot_kept = 10s;

  // How sure it is that a watcher is the host's screen.
  enum class Claim : std::uint8_t { none, page, at_host, page_at_host, screen_key };

  Watchers(Services& services, const Door& door) : services_(services), door_(door) {}

  // Admits the socket, and returns how it is to be served, or else refuses it. `name` stays the same across a reload.
  std::optional<Feed::Board> attach(Socket& socket, const Origin& origin, Claim claim, const std::string& name);
  void detach(const Socket& socket);

  // A page that is surely or likely the host's stays when its address is removed, since the host may share that.
  bool is_removed(const std::string& address, Claim claim) const {
    return claim < Claim::page_at_host && door_.is_removed(address);
  }
  void expel_removed();
  void expel_all(const Refusal& refusal);

  int size() const { return static_cast<int>(watchers_.size()); }
  const std::unordered_map<std::string, int>& addresses() const { return addresses_; }

 private:
  struct Watcher {
    Socket* socket;
    std::string address;
    Claim claim = Claim::none;
    Capacity::Place place{};
  };
  struct Screen {
    Socket* socket;  // null while its slot is kept
    std::string name;
    Claim claim;
    Time kept_until = Time::max();
  };

  static std::uint64_t id_of(const Socket& socket) { return reinterpret_cast<std::uintptr_t>(&socket); }

  void evict(std::uint64_t id) override;
  bool free_slot(Claim claim, const std::string& name);
  void add(Watcher watcher);

  Services& services_;
  const Door& door_;
  std::unordered_map<std::uint64_t, Watcher> watchers_;
  std::unordered_map<std::string, int> addresses_;
  std::unordered_map<std::string, WatchersLimit> limits_;
  std::vector<Screen> screens_;  // the oldest first
};

}  // namespace crowdsnake::server
