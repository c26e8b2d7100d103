#include "server/cluster/join.hpp"

namespace crowdsnake::server {

std::unique_ptr<Cluster> join_cluster(EventLoop& /*loop*/, const std::string& /*name*/, const Options& /*options*/) {
  throw std::runtime_error("This build has no NATS. Install libnats-dev, and build again.");
}

}  // namespace crowdsnake::server
