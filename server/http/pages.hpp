#pragma once

#include "server/http/exchange.hpp"

namespace crowdsnake::server {

// The page or script that the request's target names, from those that are compiled in.
Reply serve_page(const Request& request);

}  // namespace crowdsnake::server
