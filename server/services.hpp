#pragma once

#include "server/capacity.hpp"
#include "server/guess_brake.hpp"
#include "server/join_urls.hpp"
#include "server/keys.hpp"
#include "server/metrics.hpp"
#include "server/room/relay.hpp"
#include "server/state_folder.hpp"

namespace crowdsnake::server {

// What belongs to the whole server, and every room uses.
struct Services {
  Services(EventLoop& own_loop, const Options& options, std::string_view host_key, int places, JoinUrls urls)
      : loop(own_loop),
        state(options.state_dir),
        keys(host_key),
        capacity(places, options.max_per_address),
        brake(own_loop),
        join_urls(std::move(urls)) {}

  EventLoop& loop;
  StateFolder state;
  Keys keys;
  Capacity capacity;
  GuessBrake brake;
  JoinUrls join_urls;
  Metrics metrics;
  std::unique_ptr<Cluster> cluster = std::make_unique<Cluster>();
};

}  // namespace crowdsnake::server
