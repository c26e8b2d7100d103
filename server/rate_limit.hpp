#pragma once

#include <algorithm>

#include "shared/tally/time.hpp"

namespace crowdsnake::server {

// Allows one event per `IntervalMs` on average, after a burst of `Burst`.
template <int IntervalMs, int Burst>
class RateLimit {
 public:
  bool spent(Time now) const { return paid_until_ + interval > now + interval * Burst; }
  bool rested(Time now) const { return paid_until_ <= now; }

  bool allow(Time now) {
    if (spent(now)) return false;
    paid_until_ = std::max(paid_until_, now) + interval;
    return true;
  }

 private:
  static constexpr Duration interval = std::chrono::milliseconds{IntervalMs};

  Time paid_until_;
};

// Phones behind a stalled access point deliver their backlog at once, so allow a burst.
using MessageLimit = RateLimit<10, 300>;

}  // namespace crowdsnake::server
