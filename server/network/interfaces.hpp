#pragma once

#include <functional>
#include <string>
#include <vector>

namespace crowdsnake::server {

// One address of a network interface that is up.
struct Interface {
  std::string name;
  std::string address;
  bool point_to_point = false;
  std::string mask{};
};

using ListInterfaces = std::function<std::vector<Interface>()>;

// The IPv4 addresses that a phone might reach, the likeliest first: Wi-Fi, Ethernet, the unknown, and last those of
// VPNs, containers and virtual machines. The default route is no guide, since a VPN takes it.
std::vector<std::string> rank_addresses(std::vector<Interface> interfaces);

}  // namespace crowdsnake::server
