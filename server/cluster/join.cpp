#include "server/cluster/join.hpp"

#include "server/cluster/leased_numbers.hpp"
#include "server/cluster/relays.hpp"

namespace crowdsnake::server {
namespace cluster {
namespace {

class NatsCluster final : public Cluster {
 public:
  NatsCluster(EventLoop& loop, const std::string& name, const Options& options)
      : bus_(loop, options, name,
             {.received = [this](const Note& note) { deliver(note); }, .reconnected = [this] { catch_up(); }}),
        numbers_(bus_),
        relays_(loop, bus_, numbers_) {}

  std::unique_ptr<Relay> relay_for(const std::string& code, LocalRoom& room) override {
    return relays_.relay_for(code, room);
  }
  void serve(Directory& directory) override { relays_.serve(directory); }
  void share(const std::string& code, const HostedRecord& record) override { relays_.share(code, record); }
  void share_revocation(Stamp at) override { relays_.share_revocation(at); }
  std::optional<std::string> problem() const override { return bus_.problem(); }

 private:
  void deliver(const Note& note) {
    if (const auto* leased = std::get_if<note::Leased>(&note.body)) return numbers_.hear(*leased);
    relays_.deliver(note);
  }

  void catch_up() {
    numbers_.lease_more();
    relays_.catch_up();
  }

  NatsBus bus_;
  LeasedNumbers numbers_;
  Relays relays_;
};

}  // namespace
}  // namespace cluster

std::unique_ptr<Cluster> join_cluster(EventLoop& loop, const std::string& name, const Options& options) {
  return std::make_unique<cluster::NatsCluster>(loop, name, options);
}

}  // namespace crowdsnake::server
