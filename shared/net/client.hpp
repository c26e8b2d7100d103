#pragma once

#include "shared/net/event_loop.hpp"
#include "shared/net/room_url.hpp"
#include "shared/protocol/outbox.hpp"

namespace crowdsnake {

struct Disconnect {
  std::uint16_t close_code = 0;  // zero where the server sent none
  std::string reason{};
  bool final = false;  // the client has stopped trying

  bool is_refusal() const { return close_code >= 4000; }
};

// A WebSocket to a room that connects at once, and again whenever the protocol says so.
class Client {
 public:
  struct Options {
    RoomUrl room;
    std::string path{};  // below the room's base, such as `ws/play`
    bool carries_key = false;
    // A client that must notice a dead connection sooner than the server's own pings would show it sends pings too.
    std::optional<Duration> probe{};
    // Is given the IP address that has answered, before anything is sent. It returns a reason where that will not do.
    std::function<std::optional<std::string>(const std::string&)> object_to_peer{};
  };

  struct Handlers {
    std::function<void()> opened = [] {};
    std::function<void(std::string_view)> received;
    std::function<void(const Disconnect&)> closed;  // also after each failed attempt
  };

  Client(EventLoop& loop, Options options, Handlers handlers);
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client();

  // Dropped while the socket is not open.
  void send(Packet packet);

  // Sends a ping, and reports when its answer comes. Ignored while the socket is not open or another ping is out.
  void measure_round_trip(std::function<void(Duration)> report);

  // For later connections.
  void set_path(std::string path) { options_.path = std::move(path); }

  // Sends what is waiting, says goodbye with 1001, and does not reconnect. `closed` is called once more.
  void finish();

 private:
  class Attempt;

  void connect();
  void end_attempt(Disconnect disconnect, bool was_served);

  EventLoop& loop_;
  Options options_;
  Handlers handlers_;
  std::shared_ptr<Attempt> attempt_;
  Timer retry_;
  int failures_ = 0;
  bool finished_ = false;
};

}  // namespace crowdsnake
