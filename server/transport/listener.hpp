#pragma once

#include "server/app/options.hpp"
#include "server/transport/connections.hpp"

namespace crowdsnake::server {

class Router;

class Listener {
 public:
  // Takes the port, or throws with a sentence for the user.
  Listener(EventLoop& loop, const Options& options);
  ~Listener();

  std::string address() const;
  std::uint16_t port() const;

  // With `most_connections` open, each new one pushes out a guest.
  void start(Connections& connections, Router& router, std::size_t most_connections);
  void stop();

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace crowdsnake::server
