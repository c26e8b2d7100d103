#pragma once

#include "server/room/feed.hpp"
#include "server/room/players.hpp"

namespace crowdsnake::server {

// Joins one crowd to one display: the tally goes to the display, and the world comes back for the feed.
class Room {
 public:
  Room(Services& services, std::string code);

  const std::string& code() const { return code_; }
  Services& services() { return services_; }
  Players& players() { return players_; }
  Door& door() { return door_; }
  Relay& relay() { return *relay_; }
  Feed& feed() { return feed_; }

  void attach_display(Socket& socket, const std::string& address);
  void detach_display(const Socket& socket);
  void yield_display();  // to one on another server
  void attach_remote(Socket& socket);
  void detach_remote(Socket& socket);
  void attach_watcher(Socket& socket);
  void detach_watcher(Socket& socket);

  void set_teams(Teams teams);
  void forget_world();
  void show(const World& world, std::string_view text, Time now);

  // Null when the command was carried out or passed on.
  const Refusal* obey(const Command& command, Time now);

  // Carries out a command about the door, on this server's players.
  const Refusal* work_door(const Command& command, Time now);
  void enforce_door(Time now);
  std::set<std::uint64_t> ids_for_lock(Time now) { return players_.roster().ids_since(now - 1min); }

  RoomInfo::Details own_details();
  RoomInfo::Details details();

  void recount_soon() { tally_timer_.after_batch(); }

  // Counts now, where the feed's tally might be a batch behind.
  void publish_tally();

  // Whether the room's display or one of its players is at this address.
  bool knows(const std::string& address);

  std::optional<Time> without_display_since() const;

  // As the display shows it. Empty where it has not said.
  const std::string& join_url() const { return join_url_; }
  bool join_hidden() const { return join_hidden_; }

  // Sends everyone away.
  void close(const Refusal& refusal);

 private:
  const Refusal* remove(const Command& command, Time now);
  RoomInfo info(Time now);
  bool has_display() const { return display_ != nullptr || relay_->has_display(); }
  void inform_hosts();

  Services& services_;
  std::string code_;
  std::string remote_key_;
  Door door_;
  Feed feed_;
  Timer tally_timer_;
  Timer hosts_timer_;
  std::unique_ptr<Relay> relay_;
  Players players_;
  Tally tally_;

  Socket* display_ = nullptr;
  std::string display_address_;
  Time display_left_;
  Pace pace_ = Pace::normal;
  std::string join_url_;
  bool join_hidden_ = false;

  std::set<Socket*> remotes_;
  std::set<Socket*> watchers_;
  RoomInfo told_;
  std::optional<RoomInfo::Details> told_details_;
  Time tell_again_;
};

}  // namespace crowdsnake::server
