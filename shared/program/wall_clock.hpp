#pragma once

#include <chrono>
#include <cstdint>

// Time since 1970, for what outlives a restart or crosses to another machine.
namespace crowdsnake {

inline std::int64_t unix_milliseconds() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds{1};
}

inline std::int64_t unix_seconds() { return unix_milliseconds() / 1000; }

}  // namespace crowdsnake
