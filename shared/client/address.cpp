#include "shared/client/address.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/ip/address.hpp>

namespace crowdsnake {
namespace ip = boost::asio::ip;
namespace {

std::optional<ip::address> parse_address(const std::string& text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(text, error);
  if (error || text.find('\0') != std::string::npos) return std::nullopt;
  if (address.is_v6() && address.to_v6().is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address.to_v6());
  return address;
}

bool is_private(const ip::address& address) {
  if (address.is_v6()) return address.to_v6().is_link_local() || (address.to_v6().to_bytes()[0] & 0xfe) == 0xfc;
  const auto [a, b, c, d] = address.to_v4().to_bytes();
  return a == 10 || (a == 172 && b / 16 == 1) || (a == 192 && b == 168) || (a == 169 && b == 254) ||
         (a == 100 && b / 64 == 1);
}

}  // namespace

Scope scope_of(const std::string& host) {
  if (const auto address = parse_address(host)) {
    if (address->is_loopback() || address->is_unspecified()) return Scope::loopback;
    return is_private(*address) ? Scope::local : Scope::internet;
  }
  if (host == "localhost" || host.ends_with(".localhost")) return Scope::loopback;
  constexpr std::array local_endings{".local", ".lan", ".internal", ".home.arpa"};
  const bool local = host.find('.') == std::string::npos ||
                     std::ranges::any_of(local_endings, [&](const char* ending) { return host.ends_with(ending); });
  return local ? Scope::local : Scope::internet;
}

std::optional<std::string> canonical_address(const std::string& text) {
  const auto address = parse_address(text);
  return address ? std::optional{address->to_string()} : std::nullopt;
}

std::string subscriber_of(const std::string& address) {
  const auto parsed = parse_address(address);
  if (!parsed || parsed->is_v4()) return address;
  auto bytes = parsed->to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return ip::address_v6{bytes}.to_string();
}

}  // namespace crowdsnake
