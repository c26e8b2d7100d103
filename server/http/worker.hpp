#pragma once

#include <deque>

#include "server/http/exchange.hpp"
#include "shared/net/loop_thread.hpp"

namespace crowdsnake::server {

// Makes slow replies on a thread of its own, so that they hold up no vote.
class Worker {
 public:
  // `busy` is the reply while so many wait.
  Worker(EventLoop& loop, std::size_t most_waiting, const Refusal& busy)
      : loop_(loop), most_waiting_(most_waiting), busy_(busy) {}

  // `respond` is called on the server's loop.
  void run(std::function<Reply()> make, std::function<void(Reply)> respond);

 private:
  EventLoop& loop_;
  std::size_t most_waiting_;
  Refusal busy_;
  std::deque<std::function<void(Reply)>> waiting_;
  EventLoop worker_;
  std::optional<LoopThread> thread_;  // started when first needed
};

}  // namespace crowdsnake::server
