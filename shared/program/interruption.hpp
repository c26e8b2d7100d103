#pragma once

#include <atomic>
#include <optional>

#include "shared/net/loop_thread.hpp"

namespace crowdsnake {

// Turns Ctrl+C and its like into a flag, for a command that has no loop of its own.
class Interruption {
 public:
  Interruption() {
    signals_.on_interrupt([this] { flag_ = true; });
    thread_.emplace(signals_);
  }

  const std::atomic<bool>& flag() const { return flag_; }

 private:
  std::atomic<bool> flag_ = false;
  EventLoop signals_;
  std::optional<LoopThread> thread_;
};

}  // namespace crowdsnake
