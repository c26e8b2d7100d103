#pragma once

#include <algorithm>

#include "shared/net/scheduler.hpp"

namespace crowdsnake::server {

// A display that has kept up a stream of worlds, and then sends none for a while, hangs or has lost its network.
class HangDetector {
 public:
  static constexpr int shortest_stream = 10;
  static constexpr Duration longest_silence = 2s;

  HangDetector(Scheduler& scheduler, std::function<void()> hung)
      : scheduler_(scheduler), hung_(std::move(hung)), timer_(scheduler, [this] { check(); }) {}

  void note_world() {
    worlds_ = std::min(worlds_ + 1, shortest_stream);
    hangs_ = false;
    due_ = scheduler_.now() + longest_silence;
    timer_.by(due_);
  }

  void reset() {
    worlds_ = 0;
    hangs_ = false;
  }

  bool hangs() const { return hangs_; }

 private:
  void check() {
    if (scheduler_.now() < due_) return timer_.at(due_);
    hangs_ = worlds_ == shortest_stream;
    worlds_ = 0;
    if (hangs_) hung_();
  }

  Scheduler& scheduler_;
  std::function<void()> hung_;
  int worlds_ = 0;
  bool hangs_ = false;
  Time due_;
  Timer timer_;
};

}  // namespace crowdsnake::server
