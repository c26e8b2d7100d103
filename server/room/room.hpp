#pragma once

#include "server/room/doorkeeper.hpp"
#include "server/room/feed.hpp"
#include "server/room/hosts.hpp"

namespace crowdsnake::server {

// Joins one crowd to one display: the tally goes to the display, and the world comes back for the feed.
class Room {
 public:
  Room(Services& services, std::string code);

  const std::string& code() const { return code_; }
  Services& services() { return services_; }
  Players& players() { return players_; }
  Door& door() { return door_; }
  Doorkeeper& doorkeeper() { return doorkeeper_; }
  Hosts& hosts() { return hosts_; }
  Relay& relay() { return *relay_; }
  Feed& feed() { return feed_; }

  void attach_display(Socket& socket, const std::string& address);
  void detach_display(const Socket& socket);
  void attach_watcher(Socket& socket);
  void detach_watcher(Socket& socket);

  void set_teams(Teams teams);
  void forget_world();
  void show(const World& world, std::string_view text, Time now);

  // Null when the command was carried out or passed on.
  const Refusal* obey(const Command& command, Time now);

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
  RoomInfo info(Time now);
  bool has_display() const { return hosts_.display() != nullptr || relay_->has_display(); }

  Services& services_;
  std::string code_;
  std::string remote_key_;
  Door door_;
  Feed feed_;
  Timer tally_timer_;
  Hosts hosts_;
  std::unique_ptr<Relay> relay_;
  Players players_;
  Doorkeeper doorkeeper_;
  Tally tally_;

  Time display_left_;
  Pace pace_ = Pace::normal;
  std::string join_url_;
  bool join_hidden_ = false;
  std::set<Socket*> watchers_;
};

}  // namespace crowdsnake::server
