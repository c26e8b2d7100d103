#pragma once

#include "server/room/rooms.hpp"

// The four things that a WebSocket can be. Each function returns null after it has refused the socket.
namespace crowdsnake::server {

std::unique_ptr<Session> open_player(Socket& socket, std::shared_ptr<Room> room, std::string_view token,
                                     const std::string& address, bool watches);
std::unique_ptr<Session> open_watcher(Socket& socket, std::shared_ptr<Room> room, const std::string& address);
std::unique_ptr<Session> open_display(Socket& socket, Rooms& rooms, std::string code, std::string address);
std::unique_ptr<Session> open_remote(Socket& socket, Rooms& rooms, std::string code, std::string address);

}  // namespace crowdsnake::server
