#pragma once

#include "server/http/target.hpp"
#include "server/room/rooms.hpp"

// The things that a WebSocket can be. Each function returns null after it has refused the socket.
namespace crowdsnake::server {

std::unique_ptr<Session> open_player(Socket& socket, Metrics& metrics, std::shared_ptr<Room> room, const Target& target,
                                     const Origin& origin);
std::unique_ptr<Session> open_watcher(Socket& socket, std::shared_ptr<Room> room, const Target& target,
                                      const Origin& origin);
std::unique_ptr<Session> open_display(Socket& socket, Services& services, Rooms& rooms, std::string code,
                                      std::string address);
// A remote or a stage.
std::unique_ptr<Session> open_console(Socket& socket, Services& services, Rooms& rooms, const Target& target,
                                      std::string address);

inline void send_pong(Socket& socket) {
  static const Packet pong = pack(Pong{});
  socket.send(pong);
}

}  // namespace crowdsnake::server
