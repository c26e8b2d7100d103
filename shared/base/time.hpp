#pragma once

#include <chrono>
#include <cstdint>

namespace crowdsnake {

using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Duration = Clock::duration;

// Microseconds since 1970. They order what happens on different servers, whose clocks must therefore be in step.
using Stamp = std::uint64_t;

using namespace std::chrono_literals;

constexpr double to_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

constexpr Duration from_seconds(double seconds) {
  return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds));
}

}  // namespace crowdsnake
