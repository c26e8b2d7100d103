#pragma once

#include "server/app/services.hpp"

namespace crowdsnake::server {

// Joins the NATS of the options, now or once it answers. Throws with a sentence for the user where it refuses.
std::unique_ptr<Cluster> join_cluster(Services& services, const Options& options);

}  // namespace crowdsnake::server
