#pragma once

#include <optional>
#include <string>

namespace crowdsnake {

enum class Scope { loopback, local, internet };

// How far away an IP address or a host name is. Names count as local by their form, such as `laptop.local`.
Scope scope_of(const std::string& hostname);

// One spelling for each IP address, with IPv4 inside IPv6 written as IPv4. None for any other text.
std::optional<std::string> canonical_address(const std::string& text);

// As a proxy may write it: also with a port, or in brackets or quotes.
std::optional<std::string> forwarded_address(std::string_view text);

// Whether two IP addresses are the same in all bits that are set in the mask.
bool in_one_subnet(const std::string& address, const std::string& other, const std::string& mask);

// What one subscriber holds: an IPv4 address, or the /64 network of an IPv6 address.
std::string subscriber_of(const std::string& address);

}  // namespace crowdsnake
