#include "server/cluster/join.hpp"

#include "server/cluster/leased_numbers.hpp"
#include "server/cluster/room_relay.hpp"
#include "server/room/rooms.hpp"

namespace crowdsnake::server {
namespace cluster {
namespace {

class NatsCluster final : public Cluster {
 public:
  NatsCluster(Services& services, const Options& options)
      : bus_(services.loop, options, services.keys.cluster_name(),
             {.received = [this](const Note& note) { deliver(note); }, .reconnected = [this] { catch_up(); }}),
        numbers_(bus_) {}

  std::unique_ptr<Relay> relay_for(Room& room) override { return std::make_unique<RoomRelay>(bus_, numbers_, room); }
  void serve(Rooms& rooms) override { rooms_ = &rooms; }
  std::optional<std::string> problem() const override { return bus_.problem(); }

 private:
  static RoomRelay& relay_of(Room& room) { return static_cast<RoomRelay&>(room.relay()); }

  void deliver(const Note& note) {
    if (note.kind == Note::Kind::leased) return numbers_.hear(note);
    // A display on any server opens its room on all.
    const bool opens = note.kind == Note::Kind::host && note.number(0) != 0;
    if (const auto room = opens ? rooms_->open(note.room) : rooms_->find(note.room)) relay_of(*room).hear(note);
  }

  void catch_up() {
    numbers_.lease_more();
    for (const auto& [code, room] : rooms_->all()) relay_of(*room).catch_up();
  }

  Bus bus_;
  LeasedNumbers numbers_;
  Rooms* rooms_ = nullptr;
};

}  // namespace
}  // namespace cluster

std::unique_ptr<Cluster> join_cluster(Services& services, const Options& options) {
  return std::make_unique<cluster::NatsCluster>(services, options);
}

}  // namespace crowdsnake::server
