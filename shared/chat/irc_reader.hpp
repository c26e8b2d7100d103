#pragma once

#include "shared/chat/irc_message.hpp"
#include "shared/game/world.hpp"
#include "shared/net/event_loop.hpp"

namespace crowdsnake {

// Reads one channel without an account, the way Twitch allows, and reconnects whenever the connection is lost.
class IrcReader {
 public:
  struct Handlers {
    std::function<void(const IrcMessage& line)> said;
    // Only while the channel has never been joined, and once for each new reason. The reader goes on trying.
    std::function<void(const std::string& reason)> failed;
    std::function<void(Chat::State)> changed = [](Chat::State /*state*/) {};
  };

  IrcReader(EventLoop& loop, IrcServer server, std::string channel, Handlers handlers);
  IrcReader(const IrcReader&) = delete;
  IrcReader& operator=(const IrcReader&) = delete;
  ~IrcReader();

 private:
  struct Connection;

  void connect();
  void read();
  void send(const std::string& text);
  void flush();
  void on_message(const IrcMessage& message);
  void on_joined();
  void on_remark(const IrcMessage& message);
  void on_silence();
  void lose(std::string reason, Chat::State state = Chat::State::no_server);

  EventLoop& loop_;
  IrcServer server_;
  std::string channel_;
  Handlers handlers_;
  std::shared_ptr<Connection> connection_;
  Timer retry_;
  Timer silence_;
  int failures_ = 0;
  std::string logged_reason_;
  bool ever_joined_ = false;
};

}  // namespace crowdsnake
