#include "server/cluster/join.hpp"

namespace crowdsnake::server {

std::unique_ptr<Cluster> join_cluster(EventLoop& /*loop*/, const std::string& /*name*/, const Options& /*options*/) {
  throw std::runtime_error("This build has no NATS. Use the Debian package, or install libnats-dev and build again.");
}

}  // namespace crowdsnake::server
