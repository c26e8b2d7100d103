#pragma once

#include "server/cluster/room_relay.hpp"

namespace crowdsnake::server::cluster {

// Makes each room's relay, and hands it its notes. Those that concern no open room go to the directory.
class Relays : public Cluster {
 public:
  Relays(Scheduler& scheduler, Bus& bus, Numbers& numbers) : scheduler_(scheduler), bus_(bus), numbers_(numbers) {}

  std::unique_ptr<Relay> relay_for(const std::string& code, LocalRoom& room) override;
  void serve(Directory& directory) override;
  void share(const std::string& code, const HostedRecord& record) override;
  void share_revocation(Stamp at) override;

  void deliver(const Note& note);

  // For when notes may have been missed.
  void catch_up();

 private:
  void send_hosted(const std::string& code, std::uint64_t to);
  void exchange_hosted();

  Scheduler& scheduler_;
  Bus& bus_;
  Numbers& numbers_;
  Directory* directory_ = nullptr;
  RoomRelay::Directory relays_;
};

}  // namespace crowdsnake::server::cluster
