#pragma once

#include <chrono>

namespace crowdsnake {

using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Duration = Clock::duration;

using namespace std::chrono_literals;

constexpr double to_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

constexpr Duration from_seconds(double seconds) {
  return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds));
}

}  // namespace crowdsnake
