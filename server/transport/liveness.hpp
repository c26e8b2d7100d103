#pragma once

#include <algorithm>
#include <string>

#include "server/transport/heartbeat.hpp"

namespace crowdsnake::server {

// When to ping a socket, and what its answers mean. A ping carries its time, so that a reader who answers steadily
// but ever later is seen to lag.
class Liveness {
 public:
  static constexpr Duration patience = 30s;
  static constexpr Duration usual_period = 20s;
  static constexpr Duration watcher_period = 1s;

  explicit Liveness(Time now);

  void watch(bool watches = true) { period_ = watches ? watcher_period : usual_period; }

  bool is_ping_due(Time now) const { return now - last_contact() >= period_ - check_jitter; }
  // A ping that shares a message's packet costs far less, and every second heartbeat comes in time for one.
  bool may_ping_early(Time now) const { return now - last_contact() >= early_period; }
  bool awaits_pong() const { return unanswered_since_ != Time::max(); }
  bool is_dead(Time now) const { return now - answered_ >= patience; }
  bool is_lagging(Time now) const { return now - watcher_period > unanswered_since_; }

  // A message shows that its sender is there, though not that a watcher keeps up.
  void hear(Time now) {
    if (period_ == usual_period) answered_ = now;
  }

  // Returns the ping's payload.
  std::string ping(Time now);
  void pong(std::string_view payload, Time now);

 private:
  // A watcher's checks come twice a second, but not to the millisecond.
  static constexpr Duration check_jitter = 250ms;

  static constexpr Duration early_period = usual_period / 2;
  static_assert(heartbeat_period < early_period && 2 * heartbeat_period < usual_period - check_jitter);

  Time last_contact() const { return period_ == usual_period ? std::max(pinged_, answered_) : pinged_; }

  Duration period_ = usual_period;
  Time pinged_;
  Time answered_;
  Time unanswered_since_ = Time::max();
};

}  // namespace crowdsnake::server
