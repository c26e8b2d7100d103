#pragma once

#include "server/access/capacity.hpp"
#include "server/access/guess_brake.hpp"
#include "server/access/keys.hpp"
#include "server/access/passes.hpp"
#include "server/access/remote_proofs.hpp"
#include "server/app/metrics.hpp"
#include "server/network/join_urls.hpp"
#include "server/network/networks.hpp"
#include "server/room/relay.hpp"
#include "server/state/state_folder.hpp"
#include "shared/chat/bridge.hpp"

namespace crowdsnake::server {

// What belongs to the whole server, and every room uses.
struct Services {
  struct Setup {
    std::string host_key;
    int number = 1;  // among the servers of its state folder
    int places = 0;
    std::uint16_t port = 0;
    ListInterfaces list_interfaces;
    int chat_sockets = 0;
  };

  Services(Scheduler& given, const Options& options, const Setup& setup)
      : scheduler(given),
        state(options.state_dir),
        number(setup.number),
        first_key_edition(options.nats ? 0 : setup.number - 1),
        keys(setup.host_key),
        remote_proofs(keys, given.since_1970() / 1ms),
        passes(keys, state.passes_path()),
        open_hosting(options.open_hosting),
        capacity(setup.places, options.max_per_address),
        brake(given),
        networks(setup.list_interfaces, options.trusted_proxies),
        join_urls(options, setup.port, networks) {
    if (options.allow_chat) chat.emplace(options.irc, setup.chat_sockets);
  }

  Scheduler& scheduler;
  StateFolder state;
  int number;
  // Servers on one folder have remote keys of their own, unless they serve the same rooms.
  std::uint64_t first_key_edition;
  Keys keys;
  RemoteProofs remote_proofs;
  Passes passes;
  OpenHosting open_hosting;
  Capacity capacity;
  GuessBrake brake;
  Networks networks;
  JoinUrls join_urls;
  Metrics metrics;
  std::optional<ChatThread> chat;  // where hosts may use one
  std::unique_ptr<Cluster> cluster = std::make_unique<Cluster>();
};

}  // namespace crowdsnake::server
