#pragma once

#include "server/services.hpp"

namespace crowdsnake::server {

// Connects to the NATS of the options, or throws with a sentence for the user.
std::unique_ptr<Cluster> join_cluster(Services& services, const Options& options);

}  // namespace crowdsnake::server
