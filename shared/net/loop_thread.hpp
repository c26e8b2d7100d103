#pragma once

#include <thread>

#include "shared/net/event_loop.hpp"

namespace crowdsnake {

// Runs a loop on a thread of its own. Declare it after all that hangs on the loop, so that it stops first.
class LoopThread {
 public:
  explicit LoopThread(EventLoop& loop) : loop_(loop), thread_([&loop] { loop.run(); }) {}
  LoopThread(const LoopThread&) = delete;
  LoopThread& operator=(const LoopThread&) = delete;

  ~LoopThread() {
    loop_.stop();
    join();
  }

  // Waits for the loop to stop by itself.
  void join() {
    if (thread_.joinable()) thread_.join();
  }

 private:
  EventLoop& loop_;
  std::thread thread_;
};

}  // namespace crowdsnake
