#pragma once

#include "shared/net/event_loop.hpp"

namespace crowdsnake::server {

class Stream;

// One epoll set for all lines, which the loop serves first in each batch.
class Poller final : public EventLoop::Express {
 public:
  explicit Poller(EventLoop& loop);
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  ~Poller();

  // These return false where the system refuses. Closing a socket takes it out of the set.
  bool add(int socket, Stream& line) const;
  bool hand_over(int socket, Stream& line) const;

  EventLoop& loop() { return loop_; }

 private:
  struct State;

  void serve() override;
  void watch() override;
  void look_away() override;

  EventLoop& loop_;
  int set_;
  std::shared_ptr<State> state_;
};

}  // namespace crowdsnake::server
