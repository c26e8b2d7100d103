#pragma once

#include "server/room/players.hpp"
#include "server/room/watchers.hpp"

namespace crowdsnake::server {

// Turns commands into changes of a room's door, carries changes out on this server's crowd, and keeps the door saved
// until it lapses.
class Doorkeeper {
 public:
  Doorkeeper(EventLoop& loop, Door& door, Players& players, Watchers& watchers, Relay& relay,
             std::function<bool()> has_display);

  // Null when the command was carried out.
  const Refusal* obey(const Command& command, Time now);

  // Lets these addresses have any number of votes.
  void admit(std::set<std::string> addresses, Time now);

  // A change, or a whole door, from another server.
  void hear(DoorRecord change, Time now);

 private:
  const Refusal* remove(Whom whom, Time now);
  const Refusal* readmit(std::optional<std::int64_t> which, Time now);
  DoorRecord own_part_of(const DoorRecord& change, Time now);
  DoorRecord::Removal own_part_of(const Whom& whom);
  void commit(DoorRecord change, Time now);
  void apply(DoorRecord change, Time now);
  Stamp next_stamp() const;
  void keep();

  Door& door_;
  Players& players_;
  Watchers& watchers_;
  Relay& relay_;
  std::function<bool()> has_display_;
  Timer timer_;
};

}  // namespace crowdsnake::server
