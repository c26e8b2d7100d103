#pragma once

#include "server/room/players.hpp"
#include "server/room/watchers.hpp"

namespace crowdsnake::server {

// Turns commands into changes of a room's door, carries changes out on this server's crowd, and keeps the door saved
// until it lapses.
class Doorkeeper {
 public:
  Doorkeeper(Scheduler& scheduler, Door& door, Players& players, Watchers& watchers, Relay& relay,
             std::function<bool()> has_display);

  // Null when the command was carried out.
  const Refusal* obey(const Command& command);

  // Lets these addresses have any number of votes.
  void admit(std::set<std::string> addresses);

  // A change, or a whole door, from another server.
  void hear(DoorRecord change);

  // To be called when the room gets a display.
  void keep_soon() { timer_.after_batch(); }

 private:
  const Refusal* remove(Whom whom);
  const Refusal* readmit(std::optional<std::int64_t> which);
  DoorRecord own_part_of(const DoorRecord& change);
  DoorRecord own_part_of_lock(Stamp locked_at);
  DoorRecord::Removal own_part_of(const Whom& whom);
  void commit(DoorRecord change);
  void apply(DoorRecord change);
  Stamp next_stamp() const;
  void keep();

  Scheduler& scheduler_;
  Door& door_;
  Players& players_;
  Watchers& watchers_;
  Relay& relay_;
  std::function<bool()> has_display_;
  Timer timer_;
};

}  // namespace crowdsnake::server
