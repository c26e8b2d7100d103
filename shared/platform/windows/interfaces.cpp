#include "shared/platform/interfaces.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

// After the sockets' headers, without which it leaves out these tables.
#include <iphlpapi.h>

#include <algorithm>
#include <array>
#include <span>

#include "shared/platform/windows/system.hpp"

// From the system's tables. `GetAdaptersAddresses` says the same, but is too slow for the thread that takes the votes.
namespace crowdsnake {
namespace {

std::string address_text(int family, const void* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  inet_ntop(family, bytes, text.data(), text.size());
  return text.data();
}

std::string address_text(const SOCKADDR_INET& address) {
  if (address.si_family == AF_INET) return address_text(AF_INET, &address.Ipv4.sin_addr);
  return address_text(AF_INET6, &address.Ipv6.sin6_addr);
}

std::string mask_text(int family, int prefix_length) {
  std::array<unsigned char, sizeof(in6_addr)> bytes{};
  int bits_left = prefix_length;
  for (unsigned char& byte : bytes) {
    byte = static_cast<unsigned char>(0xff00 >> std::clamp(bits_left, 0, 8));
    bits_left -= 8;
  }
  return address_text(family, bytes.data());
}

std::vector<NET_IFINDEX> interfaces_with_gateway() {
  MIB_IPFORWARD_TABLE2* found = nullptr;
  if (GetIpForwardTable2(AF_INET, &found) != NO_ERROR) return {};
  const auto routes = owned(found, FreeMibTable);
  std::vector<NET_IFINDEX> indexes;
  for (const MIB_IPFORWARD_ROW2& route : std::span{&routes->Table[0], routes->NumEntries}) {
    if (route.DestinationPrefix.PrefixLength == 0) indexes.push_back(route.InterfaceIndex);
  }
  return indexes;
}

Adapter::Medium medium_of(IFTYPE type) {
  if (type == IF_TYPE_IEEE80211) return Adapter::Medium::wifi;
  return type == IF_TYPE_ETHERNET_CSMACD ? Adapter::Medium::ethernet : Adapter::Medium::other;
}

}  // namespace

std::vector<Interface> list_interfaces() {
  MIB_UNICASTIPADDRESS_TABLE* found = nullptr;
  if (GetUnicastIpAddressTable(AF_UNSPEC, &found) != NO_ERROR) return {};
  const auto addresses = owned(found, FreeMibTable);
  const std::vector<NET_IFINDEX> with_gateway = interfaces_with_gateway();

  std::vector<Interface> interfaces;
  for (const MIB_UNICASTIPADDRESS_ROW& entry : std::span{&addresses->Table[0], addresses->NumEntries}) {
    const bool is_usable = entry.DadState == IpDadStatePreferred || entry.DadState == IpDadStateDeprecated;
    if (!is_usable) continue;
    MIB_IF_ROW2 row{};
    row.InterfaceLuid = entry.InterfaceLuid;
    if (GetIfEntry2(&row) != NO_ERROR || row.OperStatus != IfOperStatusUp) continue;

    const Adapter adapter{.medium = medium_of(row.Type),
                          .description = to_utf8(row.Description),
                          .is_hardware = row.InterfaceAndOperStatusFlags.HardwareInterface != 0,
                          .has_gateway = std::ranges::count(with_gateway, entry.InterfaceIndex) > 0};
    interfaces.push_back({.name = to_utf8(row.Alias),
                          .address = address_text(entry.Address),
                          .point_to_point = row.Type == IF_TYPE_PPP || row.Type == IF_TYPE_TUNNEL,
                          .mask = mask_text(entry.Address.si_family, entry.OnLinkPrefixLength),
                          .adapter = adapter});
  }
  return interfaces;
}

}  // namespace crowdsnake
