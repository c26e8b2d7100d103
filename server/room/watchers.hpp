#pragma once

#include "server/app/services.hpp"
#include "server/transport/socket.hpp"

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

  explicit Watchers(Services& services) : services_(services) {}

  // `name` stays the same across a reload. False where better claims hold all slots.
  bool attach_screen(Socket& socket, const std::string& address, Claim claim, const std::string& name, Time now);
  // Null when it got a place.
  const Refusal* attach(Socket& socket, const Origin& origin);
  void detach(const Socket& socket, Time now);

  // A page that is surely or likely the host's stays, since the host may share the address.
  static bool survives_removal(Claim claim) { return claim >= Claim::page_at_host; }
  void expel_removed(const std::function<bool(const std::string&)>& is_removed);
  void expel_all(const Refusal& refusal);

  int size() const { return static_cast<int>(watchers_.size()); }
  const std::unordered_map<std::string, int>& addresses() const { return addresses_; }
  // For as long as the address has a watcher.
  WatchersLimit& limit_at(const std::string& address) { return limits_[address]; }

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
  bool free_slot(Claim claim, const std::string& name, Time now);
  void add(Watcher watcher);

  Services& services_;
  std::unordered_map<std::uint64_t, Watcher> watchers_;
  std::unordered_map<std::string, int> addresses_;
  std::unordered_map<std::string, WatchersLimit> limits_;
  std::vector<Screen> screens_;  // the oldest first
};

}  // namespace crowdsnake::server
