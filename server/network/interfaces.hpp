#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shared/platform/interfaces.hpp"

namespace crowdsnake::server {

using ListInterfaces = std::function<std::vector<Interface>()>;

// The IPv4 addresses that a phone might reach, the likeliest first: Wi-Fi, Ethernet, the unknown, and last those of
// VPNs, containers and virtual machines. The default route is no guide, since a VPN takes it. Windows'
// switches for virtual machines are left out, so that a laptop with nothing else is seen to have no network.
std::vector<std::string> rank_addresses(std::vector<Interface> interfaces);

}  // namespace crowdsnake::server
