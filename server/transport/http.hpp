#pragma once

#include "server/transport/connections.hpp"

namespace crowdsnake::server {

class Router;

// Answers requests one after another, until the connection ends or becomes a WebSocket.
void serve_http(Connections& all, Router& router, int socket, std::string peer);

}  // namespace crowdsnake::server
