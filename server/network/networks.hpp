#pragma once

#include <optional>

#include "server/network/interfaces.hpp"
#include "shared/base/time.hpp"

namespace crowdsnake::server {

// The networks that this machine is on, where a phone has an address of its own. They follow it as it moves.
class Networks {
 public:
  Networks(ListInterfaces list_interfaces, std::vector<std::string> trusted_proxies)
      : list_interfaces_(std::move(list_interfaces)), trusted_proxies_(std::move(trusted_proxies)) {}

  bool is_own(const std::string& address, Time now);
  bool is_trusted_proxy(const std::string& address) const;

  // The interface in one of whose subnets a neighbour's address lies. None for an address that a whole hall may share:
  // one from afar, one of this machine's own, or a proxy's.
  std::optional<std::string> network_of(const std::string& address, Time now);

  const std::vector<Interface>& interfaces(Time now);

 private:
  ListInterfaces list_interfaces_;
  std::vector<std::string> trusted_proxies_;
  std::vector<Interface> interfaces_;
  Time stale_;
};

}  // namespace crowdsnake::server
