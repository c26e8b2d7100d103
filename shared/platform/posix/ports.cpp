#include "shared/platform/ports.hpp"

#include <sys/socket.h>

#include <cerrno>

namespace crowdsnake {

std::error_code bind_listener(std::uintptr_t socket, const sockaddr* address, std::size_t address_size) {
  const int file = static_cast<int>(socket);
  const int on = 1;
  const bool bound = setsockopt(file, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
                     bind(file, address, static_cast<socklen_t>(address_size)) == 0;
  return bound ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

// The system lowers it to its own limit.
int longest_backlog() { return 65535; }

// Linux's firewalls ask nothing, and a Mac's is off until its owner switches it on.
std::optional<std::string_view> firewall_hint() { return std::nullopt; }

}  // namespace crowdsnake
