#pragma once

#include "server/room/controls.hpp"
#include "server/room/doorkeeper.hpp"
#include "server/room/feed.hpp"

namespace crowdsnake::server {

// Joins one crowd to one display: the tally goes to the display, and the world comes back for the feed.
class Room {
 public:
  Room(Services& services, std::string code);

  const std::string& code() const { return code_; }
  Services& services() { return services_; }
  Players& players() { return players_; }
  Watchers& watchers() { return watchers_; }
  const Door& door() const { return door_; }
  Controls& controls() { return controls_; }
  Relay& relay() { return *relay_; }
  Feed& feed() { return feed_; }

  void attach_display(Socket& socket, const std::string& address);
  void detach_display(const Socket& socket);

  void set_teams(Teams teams);
  void forget_world();
  void show(const World& world, std::string_view text, Time now);

  // Carries the command out or passes it on. Returns an `error`, a `done` where it has an id, or else an empty packet.
  Packet obey(Command command, Time now);

  // What other servers have been told.
  void hear_door(DoorRecord change, Time now);
  void find(std::optional<std::int64_t> client) { find_ = client; }

  const std::string& remote_key() const { return remote_key_; }
  bool is_remote_key(std::string_view key) const { return same_secret(key, remote_key_); }
  bool is_screen_key(std::string_view key) const { return same_secret(key, screen_key_); }
  Watchers::Claim claim_of(const std::string& address, const std::string& screen_name, Time now);

  RoomInfo info(Time now);
  int own_waiting(Time now);
  RoomInfo::Details own_details();
  RoomInfo::Details details();

  void recount_soon() { tally_timer_.after_batch(); }

  // Counts now, where the feed's tally might be a batch behind.
  void publish_tally();

  // Whether the room's host or one of its players is at this address.
  bool knows(const std::string& address);

  std::optional<Time> without_display_since() const;

  // As the display shows it. Empty where it has not said.
  const std::string& join_url() const { return join_url_; }
  bool join_hidden() const { return join_hidden_; }

  // Sends everyone away, and forgets the lock.
  void close(const Refusal& refusal);

 private:
  const Refusal* carry_out(const Command& command, Time now);
  void admit_waiting(Time now);
  void follow_key_edition();
  void check_worlds();
  bool has_display() const { return controls_.display() != nullptr || relay_->has_display(); }

  Services& services_;
  std::string code_;
  Door door_;
  std::optional<std::uint64_t> key_edition_;
  std::string remote_key_;
  std::string screen_key_;
  Feed feed_;
  Timer tally_timer_;
  Controls controls_;
  std::unique_ptr<Relay> relay_;
  Players players_;
  Watchers watchers_;
  Doorkeeper doorkeeper_;
  Tally tally_;

  Time display_left_;
  Time last_world_;
  int worlds_in_a_row_ = 0;
  bool display_hangs_ = false;
  Timer worlds_timer_;

  std::optional<std::int64_t> find_;
  Pace pace_ = Pace::normal;
  std::string join_url_;
  bool join_hidden_ = false;
};

}  // namespace crowdsnake::server
