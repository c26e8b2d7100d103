#pragma once

#include "server/room/players.hpp"

namespace crowdsnake::server {

// Carries out commands about a room's door on this server's players, and keeps the door saved until it lapses.
class Doorkeeper {
 public:
  Doorkeeper(EventLoop& loop, Door& door, Players& players, std::function<bool()> has_display);

  // Null when the command was carried out.
  const Refusal* obey(const Command& command, Time now);

  // Whom a lock admits.
  std::set<std::uint64_t> ids_for_lock(Time now) const { return players_.roster().ids_since(now - 1min); }

  // For changes that came from other servers.
  void save_soon();
  void expel_removed(Time now);

 private:
  const Refusal* remove(const Command& command, Time now);
  void keep();

  Door& door_;
  Players& players_;
  std::function<bool()> has_display_;
  Timer timer_;
};

}  // namespace crowdsnake::server
