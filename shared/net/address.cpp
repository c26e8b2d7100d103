#include "shared/net/address.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/ip/address.hpp>
#include <functional>

namespace crowdsnake {
namespace ip = boost::asio::ip;
namespace {

std::optional<ip::address> parse_address(const std::string& text) {
  boost::system::error_code error;
  ip::address address = ip::make_address(text, error);
  if (error || text.contains('\0')) return std::nullopt;
  if (address.is_v6() && address.to_v6().is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address.to_v6());
  return address;
}

ip::address_v6::bytes_type bytes_of(const ip::address& address) {
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes();
}

bool is_private(const ip::address& address) {
  if (address.is_v6()) return address.to_v6().is_link_local() || (address.to_v6().to_bytes()[0] & 0xfe) == 0xfc;
  const auto [a, b, c, d] = address.to_v4().to_bytes();
  const bool is_private_range = a == 10 || (a == 172 && b >= 16 && b < 32) || (a == 192 && b == 168);  // RFC 1918
  const bool is_link_local = a == 169 && b == 254;
  const bool is_carrier_nat = a == 100 && b >= 64 && b < 128;  // RFC 6598
  return is_private_range || is_link_local || is_carrier_nat;
}

}  // namespace

Scope scope_of(const std::string& hostname) {
  if (const auto address = parse_address(hostname)) {
    if (address->is_loopback() || address->is_unspecified()) return Scope::loopback;
    return is_private(*address) ? Scope::local : Scope::internet;
  }
  if (hostname == "localhost" || hostname.ends_with(".localhost")) return Scope::loopback;
  constexpr std::array local_endings{".local", ".lan", ".internal", ".home.arpa"};
  const bool local = !hostname.contains('.') ||
                     std::ranges::any_of(local_endings, [&](const char* ending) { return hostname.ends_with(ending); });
  return local ? Scope::local : Scope::internet;
}

std::optional<std::string> canonical_address(const std::string& text) {
  const auto address = parse_address(text);
  return address ? std::optional{address->to_string()} : std::nullopt;
}

std::optional<std::string> forwarded_address(std::string_view text) {
  if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
  if (text.starts_with('[')) return canonical_address(std::string{text.substr(1, text.find(']') - 1)});
  if (std::ranges::count(text, ':') == 1) text = text.substr(0, text.find(':'));
  return canonical_address(std::string{text});
}

bool in_one_subnet(const std::string& address, const std::string& other, const std::string& mask) {
  const auto first = parse_address(address);
  const auto second = parse_address(other);
  const auto bits = parse_address(mask);
  if (!first || !second || !bits || first->is_v4() != bits->is_v4() || second->is_v4() != bits->is_v4()) return false;
  const auto masked = [&](const ip::address& whole) {
    auto bytes = bytes_of(whole);
    std::ranges::transform(bytes, bytes_of(*bits), bytes.begin(), std::bit_and<>{});
    return bytes;
  };
  return masked(*first) == masked(*second);
}

std::string subscriber_of(const std::string& address) {
  if (!address.contains(':')) return address;
  const auto parsed = parse_address(address);
  if (!parsed || parsed->is_v4()) return address;
  auto bytes = parsed->to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return ip::address_v6{bytes}.to_string();
}

}  // namespace crowdsnake
