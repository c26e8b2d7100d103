#include "shared/platform/ports.hpp"

#include <winsock2.h>

// Here `SO_REUSEADDR` would let two servers share one port, each with some of the phones.
namespace crowdsnake {
namespace {

// Returns the error, or zero.
int try_to_bind(SOCKET socket, const sockaddr* address, std::size_t address_size, BOOL exclusive) {
  const char* value = reinterpret_cast<const char*>(&exclusive);
  const bool bound = setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, value, sizeof exclusive) == 0 &&
                     bind(socket, address, static_cast<int>(address_size)) == 0;
  return bound ? 0 : WSAGetLastError();
}

}  // namespace

std::error_code bind_listener(std::uintptr_t socket, const sockaddr* address, std::size_t address_size) {
  int error = try_to_bind(socket, address, address_size, TRUE);
  // The last game's connections keep an exclusive bind out for as long as they linger, and its pads wait at this port.
  // A plain one succeeds then, and still fails where a program listens at the same address.
  if (error == WSAEADDRINUSE) error = try_to_bind(socket, address, address_size, FALSE);
  // Access is denied to another's exclusive port, and to those that Hyper-V and WSL reserve.
  if (error == WSAEADDRINUSE || error == WSAEACCES) return std::make_error_code(std::errc::address_in_use);
  return {error, std::system_category()};
}

// Only a negative number, `SOMAXCONN_HINT`, gets more than 200 places, and a full queue refuses a phone outright.
int longest_backlog() { return -65535; }

std::optional<std::string_view> firewall_hint() {
  return "If Windows asks about its firewall, allow both private and public networks, or no phone gets through. "
         "To answer again, search the Start menu for \"Allow an app through Windows Firewall\"";
}

}  // namespace crowdsnake
