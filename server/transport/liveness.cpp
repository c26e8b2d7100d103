#include "server/transport/liveness.hpp"

#include <algorithm>
#include <charconv>

namespace crowdsnake::server {
namespace {

// As if the last ping had gone with a heartbeat shortly before. It is less than a whole period, so that no ping goes
// with the welcome, and none falls due before the first heartbeat.
constexpr Duration head_start = heartbeat_period - 700ms;

// Half of a crowd that joins at once is pinged with its first heartbeat, and half with its second.
Duration head_start_at(Time now) {
  const bool is_odd = now.time_since_epoch() / 1us % 2 != 0;
  return is_odd ? head_start : Duration::zero();
}

std::int64_t stamp_of(Time time) { return time.time_since_epoch() / 1ms; }

}  // namespace

Liveness::Liveness(Time now) : pinged_(now - head_start_at(now)), answered_(now) {}

std::string Liveness::ping(Time now) {
  pinged_ = now;
  if (!unanswered_since_) unanswered_since_ = now;
  return std::to_string(stamp_of(now));
}

void Liveness::pong(std::string_view payload, Time now) {
  answered_ = now;
  std::int64_t stamp = stamp_of(pinged_);
  std::from_chars(payload.data(), payload.data() + payload.size(), stamp);
  if (stamp < 0 || stamp >= stamp_of(pinged_)) {
    unanswered_since_.reset();
  } else {
    unanswered_since_ = std::min(Time{stamp * 1ms} + period_, pinged_);
  }
}

}  // namespace crowdsnake::server
