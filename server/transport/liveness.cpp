#include "server/transport/liveness.hpp"

#include <algorithm>
#include <charconv>

namespace crowdsnake::server {
namespace {

std::int64_t stamp_of(Time time) { return time.time_since_epoch() / 1ms; }

}  // namespace

Liveness::Liveness(Time now) : pinged_(now), answered_(now) {}

std::string Liveness::ping(Time now) {
  pinged_ = now;
  unanswered_since_ = std::min(unanswered_since_, now);
  return std::to_string(stamp_of(now));
}

void Liveness::pong(std::string_view payload, Time now) {
  answered_ = now;
  std::int64_t stamp = stamp_of(pinged_);
  std::from_chars(payload.data(), payload.data() + payload.size(), stamp);
  if (stamp < 0 || stamp >= stamp_of(pinged_)) {
    unanswered_since_ = Time::max();
  } else {
    unanswered_since_ = std::min(Time{stamp * 1ms} + period_, pinged_);
  }
}

}  // namespace crowdsnake::server
