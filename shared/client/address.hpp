#pragma once

#include <optional>
#include <string>

namespace crowdsnake {

enum class Scope { loopback, local, internet };

// How far away an IP address or a host name is. Names count as local by their form, such as `laptop.local`.
Scope scope_of(const std::string& host);

// One spelling for each IP address, with IPv4 inside IPv6 written as IPv4. None for any other text.
std::optional<std::string> canonical_address(const std::string& text);

// What one subscriber holds: an IPv4 address, or the /64 network of an IPv6 address.
std::string subscriber_of(const std::string& address);

}  // namespace crowdsnake
