#include "server/network/interfaces.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/net/address.hpp"

namespace crowdsnake::server {
namespace {

enum class Rank { wifi, ethernet, hotspot, bridged, unknown, self_assigned, tunnel, internal, unreachable };

bool is_self_assigned(const Interface& interface) { return interface.address.starts_with("169.254."); }

Rank rank_by_adapter(const Interface& interface, const Adapter& adapter) {
  const std::string description = lower_case(adapter.description);
  const auto described = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return description.contains(word); });
  };
  // With a gateway it is an external switch, which has taken over the address of a real adapter. WSL's has none.
  if (described({"hyper-v"})) return adapter.has_gateway ? Rank::bridged : Rank::unreachable;
  if (described({"virtualbox", "vmnet", "loopback"})) return Rank::unreachable;
  // Some VPNs' drivers pass for hardware.
  if (interface.point_to_point ||
      described({"vpn", "tap-", "tunnel", "anyconnect", "pangp", "fortinet", "virtual ethernet"})) {
    return Rank::tunnel;
  }
  if (is_self_assigned(interface)) return Rank::self_assigned;
  // Wi-Fi that is no hardware is the laptop's own hotspot, or else its link to a wireless projector.
  if (adapter.medium == Adapter::Medium::wifi) return adapter.is_hardware ? Rank::wifi : Rank::hotspot;
  if (!adapter.is_hardware) return Rank::tunnel;
  return adapter.medium == Adapter::Medium::ethernet ? Rank::ethernet : Rank::unknown;
}

Rank rank_by_name(const Interface& interface) {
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
  if (is_self_assigned(interface)) return Rank::self_assigned;
  if (named({"wl", "wifi", "ap"})) return Rank::wifi;
  return named({"en", "eth", "em", "usb"}) ? Rank::ethernet : Rank::unknown;
}

Rank rank_of(const Interface& interface) {
  return interface.adapter ? rank_by_adapter(interface, *interface.adapter) : rank_by_name(interface);
}

}  // namespace

std::vector<std::string> rank_addresses(std::vector<Interface> interfaces) {
  std::erase_if(interfaces, [](const Interface& interface) { return rank_of(interface) == Rank::unreachable; });
  std::ranges::stable_sort(interfaces, {}, rank_of);
  std::vector<std::string> addresses;
  for (const Interface& interface : interfaces) {
    const bool is_v4 = !interface.address.contains(':');
    if (is_v4 && scope_of(interface.address) != Scope::loopback) addresses.push_back(interface.address);
  }
  return addresses;
}

}  // namespace crowdsnake::server
