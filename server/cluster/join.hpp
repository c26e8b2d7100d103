#pragma once

#include "server/app/options.hpp"
#include "server/room/relay.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

// Connects to the NATS of the options, or throws with a sentence for the user. Only servers of one `name` hear each
// other.
std::unique_ptr<Cluster> join_cluster(EventLoop& loop, const std::string& name, const Options& options);

}  // namespace crowdsnake::server
