#pragma once

#include "shared/base/time.hpp"

namespace crowdsnake::server {

// Every socket in a room gets a message at least this often. Ten seconds are promised.
inline constexpr Duration heartbeat_period = 9700ms;

}  // namespace crowdsnake::server
