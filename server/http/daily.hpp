#pragma once

#include <deque>

#include "server/http/exchange.hpp"
#include "shared/net/loop_thread.hpp"

namespace crowdsnake::server {

// Scores daily runs on a thread of its own, so that a long log holds up no vote.
class DailyCheck {
 public:
  static constexpr std::size_t most_waiting = 64;

  explicit DailyCheck(EventLoop& loop) : loop_(loop) {}

  // `respond` is called on the server's loop.
  void check(std::string body, std::function<void(Reply)> respond);

 private:
  EventLoop& loop_;
  std::deque<std::function<void(Reply)>> waiting_;
  EventLoop worker_;
  std::optional<LoopThread> thread_;  // started when first needed
};

}  // namespace crowdsnake::server
