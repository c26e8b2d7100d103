#pragma once

#include "server/app/options.hpp"
#include "server/cluster/bus.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server::cluster {

// This process's one connection to NATS. Calls to NATS can block, so they run on other threads; handlers run on the
// loop.
class NatsBus final : public Bus {
 public:
  struct Handlers {
    std::function<void(const Note&)> received;
    std::function<void()> reconnected;  // also after a late first connection
  };

  // Takes the stored value, empty where there is none, and returns the next.
  using Change = std::function<std::string(std::string_view)>;

  // Only servers of one `name` hear each other. Throws with a sentence for the user where NATS refuses the first
  // try. From then on, and while NATS is not there yet, it tries for as long as it lives.
  NatsBus(EventLoop& loop, const Options& options, const std::string& name, Handlers handlers);
  ~NatsBus();

  // A sentence while NATS is away. It names no address, so anyone may read it.
  std::optional<std::string> problem() const;

  void send(Note note, std::uint64_t to) override;

  // Changes the cluster's one value in the key-value store, atomically, and returns the new one. It blocks, and may be
  // called from any thread. None where the store cannot be had.
  std::optional<std::string> change_stored(const Change& change);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace crowdsnake::server::cluster
