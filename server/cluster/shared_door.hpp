#pragma once

#include "server/cluster/bus.hpp"
#include "server/room/room.hpp"

namespace crowdsnake::server::cluster {

// Keeps a room's lock and removals the same on every server. Each server carries a command out on its own players,
// and tells the others whom that admitted or removed. A door is stamped with the time of its latest command, and a
// server that finds its own behind asks for the whole.
class SharedDoor {
 public:
  SharedDoor(Bus& bus, Room& room) : bus_(bus), room_(room) {}

  void command(const Command& command);
  void ask(std::uint64_t whom = Bus::everyone);
  void hear(const Note& note);

  std::uint64_t stamp() const { return room_.door().record().stamp; }

 private:
  void carry_out(const Command& command, std::uint64_t stamp);
  void send(DoorRecord door, Note::Kind first_kind, std::uint64_t to);

  Bus& bus_;
  Room& room_;
  std::uint64_t unlocked_ = 0;  // the stamps of the latest such commands
  std::uint64_t readmitted_ = 0;
};

}  // namespace crowdsnake::server::cluster
