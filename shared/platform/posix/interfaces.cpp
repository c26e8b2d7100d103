#include "shared/platform/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>

namespace crowdsnake {
namespace {

std::string text_of(const sockaddr& address, int family) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  const void* bytes = &reinterpret_cast<const sockaddr_in&>(address).sin_addr;
  if (family == AF_INET6) bytes = &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  inet_ntop(family, bytes, text.data(), text.size());
  return text.data();
}

}  // namespace

std::vector<Interface> list_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_netmask == nullptr || (entry->ifa_flags & IFF_RUNNING) == 0) continue;
    const int family = entry->ifa_addr->sa_family;
    if (family != AF_INET && family != AF_INET6) continue;
    interfaces.push_back({.name = entry->ifa_name,
                          .address = text_of(*entry->ifa_addr, family),
                          .point_to_point = (entry->ifa_flags & IFF_POINTOPOINT) != 0,
                          .mask = text_of(*entry->ifa_netmask, family)});
  }
  freeifaddrs(first);
  return interfaces;
}

}  // namespace crowdsnake
