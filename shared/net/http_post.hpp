#pragma once

#include "shared/net/room_url.hpp"

namespace crowdsnake {

// Posts JSON to a path below the server's root, waits, and returns the reply's body whatever its status.
// Throws `std::runtime_error` where no reply comes.
std::string http_post(const RoomUrl& server, const std::string& path, std::string body, const std::string& bearer = "");

}  // namespace crowdsnake
