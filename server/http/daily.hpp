#pragma once

#include "server/http/exchange.hpp"

namespace crowdsnake::server {

// Plays a daily run, which may take a while.
Reply check_daily_run(std::string_view body);

}  // namespace crowdsnake::server
