#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <system_error>

struct sockaddr;

namespace crowdsnake {

// Binds a socket that is to listen, so that a game that was killed gets its port back at once, and no other program
// shares it. A port that cannot be had, where the next one might, is `std::errc::address_in_use`.
std::error_code bind_listener(std::uintptr_t socket, const sockaddr* address, std::size_t address_size);

// What to give `listen` for the longest queue of waiting connections that the system grants.
int longest_backlog();

// What the host must know on a system whose firewall asks about a program that listens.
std::optional<std::string_view> firewall_hint();

}  // namespace crowdsnake
