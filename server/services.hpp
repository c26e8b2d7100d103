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
  EventLoop& loop;
  StateFolder state;
  Keys keys;
  Capacity capacity;
  GuessBrake brake;
  JoinUrls join_urls;
  Metrics metrics{};
  std::unique_ptr<Cluster> cluster = std::make_unique<Cluster>();
};

}  // namespace crowdsnake::server
