#include "server/network/interfaces.hpp"

#include <algorithm>

#include "shared/net/address.hpp"

namespace crowdsnake::server {
namespace {

enum class Rank { wifi, ethernet, unknown, self_assigned, tunnel, internal };

Rank rank_of(const Interface& interface) {
  const auto named = [&](std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return interface.name.starts_with(prefix); });
  };
  if (named({"docker", "br-",    "veth", "virbr", "vmnet",   "vboxnet", "vnet",   "vnic",   "lxc",      "lxd",
             "incus",  "podman", "cni",  "cali",  "flannel", "kube",    "bridge", "mpqemu", "waydroid", "dummy"})) {
    return Rank::internal;
  }
  if (interface.point_to_point || named({"tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "ipsec", "cscotun",
                                         "gpd", "vpn", "ham", "nordlynx"})) {
    return Rank::tunnel;
  }
  if (interface.address.starts_with("169.254.")) return Rank::self_assigned;
  if (named({"wl", "wifi", "ap"})) return Rank::wifi;
  return named({"en", "eth", "em", "usb"}) ? Rank::ethernet : Rank::unknown;
}

}  // namespace

std::vector<std::string> rank_addresses(std::vector<Interface> interfaces) {
  std::ranges::stable_sort(interfaces, {}, rank_of);
  std::vector<std::string> addresses;
  for (const Interface& interface : interfaces) {
    const bool is_v4 = interface.address.find(':') == std::string::npos;
    if (is_v4 && scope_of(interface.address) != Scope::loopback) addresses.push_back(interface.address);
  }
  return addresses;
}

}  // namespace crowdsnake::server
