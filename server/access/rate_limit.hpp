#pragma once

#include <algorithm>

#include "shared/base/time.hpp"

namespace crowdsnake::server {

// Allows `PerMinute` events on average, after a burst of `Burst`.
template <int PerMinute, int Burst>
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
  static constexpr Duration interval = Duration{1min} / PerMinute;

  Time paid_until_;
};

// Phones behind a stalled access point deliver their backlog at once, so allow a burst.
using MessageLimit = RateLimit<60 * 100, 300>;

// For all of a room's watchers at one address. They have next to nothing to say, but there may be thousands.
using WatchersLimit = RateLimit<60 * 4000, 4000>;

}  // namespace crowdsnake::server
