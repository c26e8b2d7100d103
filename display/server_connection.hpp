#pragma once

#include <condition_variable>
#include <mutex>

#include "shared/net/client.hpp"

namespace crowdsnake::display {

// The display's connection to its server. It lives on the network's loop; `take_news`, `await_room` and `send` are for
// the game loop's thread.
class ServerConnection {
 public:
  struct News {
    int connection = 0;  // counts the connections, and is zero while there is none
    Tally tally{};
    std::optional<RoomInfo> room{};  // where it has changed
    std::vector<Command> commands{};
    std::optional<Honours> honours{};
  };

  ServerConnection(EventLoop& loop, Client::Options server, Hello hello);

  // Both throw with a sentence for the user once the connection has failed for good. A first try that fails is for
  // good.
  News take_news();
  void await_room();
  void stop_waiting();

  void send(Packet packet);

  // Sends what is waiting, and calls `done` once the socket is closed.
  void finish(std::function<void()> done);

 private:
  void on_message(std::string_view text);
  void on_closed(const Disconnect& disconnect);

  EventLoop& loop_;
  RoomUrl room_;
  Hello hello_;
  int connections_ = 0;
  std::function<void()> finished_;

  std::mutex mutex_;
  std::condition_variable changed_;
  News news_;
  bool impatient_ = false;
  std::optional<std::string> failure_;

  Client client_;
};

}  // namespace crowdsnake::display
