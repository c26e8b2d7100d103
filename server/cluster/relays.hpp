#pragma once

#include "server/cluster/room_relay.hpp"

namespace crowdsnake::server::cluster {

// Makes each room's relay, and hands it its notes.
class Relays : public Cluster {
 public:
  Relays(Scheduler& scheduler, Bus& bus, Numbers& numbers) : scheduler_(scheduler), bus_(bus), numbers_(numbers) {}

  std::unique_ptr<Relay> relay_for(const std::string& code, LocalRoom& room) override;
  void serve(const OpenRoom& open_room) override { open_room_ = open_room; }

  void deliver(const Note& note);

  // For when notes may have been missed.
  void catch_up();

 private:
  Scheduler& scheduler_;
  Bus& bus_;
  Numbers& numbers_;
  OpenRoom open_room_;
  RoomRelay::Directory relays_;
};

}  // namespace crowdsnake::server::cluster
