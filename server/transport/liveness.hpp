#pragma once

#include <optional>
#include <string>

#include "shared/base/time.hpp"

namespace crowdsnake::server {

// When to ping a socket, and what its answers mean. A ping carries its time, so that a reader who answers steadily
// but ever later is seen to lag.
class Liveness {
 public:
  static constexpr Duration patience = 30s;
  static constexpr Duration usual_period = 20s;
  static constexpr Duration watcher_period = 1s;

  // Half of a crowd that joins at once is pinged with its first heartbeat, and half with its second.
  explicit Liveness(Time now) : pinged_(now - 9s * (now.time_since_epoch() / 1us % 2)), answered_(now) {}

  void watch(bool watches = true) { period_ = watches ? watcher_period : usual_period; }

  // A watcher's checks come twice a second, with a little jitter.
  bool is_ping_due(Time now) const { return now - pinged_ >= period_ - 250ms; }
  // A ping that shares a message's packet costs far less, and every socket gets a message at least every ten seconds.
  bool may_ping_early(Time now) const { return now - pinged_ >= usual_period / 2; }
  bool awaits_pong() const { return unanswered_since_.has_value(); }
  bool is_dead(Time now) const { return now - answered_ >= patience; }
  bool is_lagging(Time now) const { return unanswered_since_ && now - *unanswered_since_ > watcher_period; }

  // Returns the ping's payload.
  std::string ping(Time now);
  void pong(std::string_view payload, Time now);

 private:
  Duration period_ = usual_period;
  Time pinged_;
  Time answered_;
  std::optional<Time> unanswered_since_;
};

}  // namespace crowdsnake::server
