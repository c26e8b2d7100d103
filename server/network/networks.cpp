#include "server/network/networks.hpp"

#include <algorithm>

#include "shared/net/address.hpp"

namespace crowdsnake::server {

bool Networks::is_own(const std::string& address, Time now) {
  // A link-local address comes with the name of its interface.
  const std::string_view bare = std::string_view{address}.substr(0, address.find('%'));
  return std::ranges::any_of(interfaces(now), [&](const Interface& interface) { return interface.address == bare; });
}

bool Networks::is_trusted_proxy(const std::string& address) const {
  return std::ranges::find(trusted_proxies_, address) != trusted_proxies_.end();
}

std::optional<std::string> Networks::network_of(const std::string& address, Time now) {
  if (is_own(address, now) || is_trusted_proxy(address)) return std::nullopt;
  for (const Interface& interface : interfaces(now)) {
    if (in_one_subnet(address, interface.address, interface.mask)) return interface.name;
  }
  return std::nullopt;
}

const std::vector<Interface>& Networks::interfaces(Time now) {
  if (now >= stale_) {
    interfaces_ = list_interfaces_();
    stale_ = now + 2s;
  }
  return interfaces_;
}

}  // namespace crowdsnake::server
