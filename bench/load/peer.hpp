#pragma once

#include <functional>
#include <string>

#include "shared/base/time.hpp"

namespace crowdsnake::bench {

// One loopback connection of the load. It has just enough of WebSocket and HTTP to cost far less than any server does,
// so that one core can play 10,000 phones.
class Peer {
 public:
  enum class Protocol { websocket, socket_io, http };

  Peer(int poller, int port, Protocol protocol, std::string target);
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  ~Peer();

  // A WebSocket message, or the body of a POST to `path`. Over HTTP it is refused while a reply is outstanding.
  bool send(std::string_view text);
  void get();

  // To be called when the poller reports the socket.
  void read();

  std::string path;
  std::function<void(std::string_view)> received;
  bool lost = false;
  int packets = 0;  // of a board's frames
  int frames = 0;
  std::int64_t bytes_read = 0;

 private:
  void write(std::string_view bytes);
  void write_frame(int opcode, std::string_view payload);
  bool take_frame(std::string_view& bytes);
  bool take_reply(std::string_view& bytes);

  int socket_;
  Protocol protocol_;
  bool expects_reply_ = false;
  std::string unread_;
};

}  // namespace crowdsnake::bench
