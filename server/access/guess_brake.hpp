#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "server/access/rate_limit.hpp"
#include "shared/net/scheduler.hpp"

namespace crowdsnake::server {

// Slows down the guessing of room codes and keys. After many misses an address waits for every verdict, the good ones
// too, since a guesser would otherwise take silence for a miss. It is never shut out: a hall may share it.
class GuessBrake {
 public:
  static constexpr Duration delay = 1s;
  static constexpr int most_waiting = 40;

  explicit GuessBrake(Scheduler& scheduler) : scheduler_(scheduler), timer_(scheduler, [this] { release(); }) {}

  // Calls `judge(true)` now or after the delay, or `judge(false)` now when too many from this address wait already.
  void when_due(const std::string& address, std::function<void(bool)> judge);

  void note_miss(const std::string& address);

 private:
  struct Suspect {
    RateLimit<20, 20> misses;
    int waiting = 0;
  };
  struct Waiter {
    Time due;
    std::string subscriber;
    std::function<void(bool)> judge;
  };

  void release();

  Scheduler& scheduler_;
  std::unordered_map<std::string, Suspect> suspects_;
  std::deque<Waiter> waiters_;
  std::size_t next_clean_up_ = 1024;
  Timer timer_;
};

}  // namespace crowdsnake::server
