#pragma once

#include "server/transport/connections.hpp"
#include "server/transport/sockets.hpp"

namespace crowdsnake::server {

class Router;

// Answers requests one after another, until the connection ends or becomes a WebSocket.
void serve_http(Connections& all, Router& router, AcceptedSocket&& socket, std::string peer);

}  // namespace crowdsnake::server
