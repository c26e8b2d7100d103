#pragma once

#include "server/http/exchange.hpp"
#include "server/room/room.hpp"

// What players, watchers, remotes and stages get by POST, where no WebSocket gets through.
namespace crowdsnake::server {

using Polled = std::variant<Reply, Refusal>;

Polled poll_player(const Request& request, const Origin& origin, Room& room);
Polled poll_watcher(const Request& request, const Origin& origin, Room& room);

// For a request that has shown the room's remote key.
Reply poll_console(const Request& request, Room& room);

}  // namespace crowdsnake::server
