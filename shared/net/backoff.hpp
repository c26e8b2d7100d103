#pragma once

#include <algorithm>
#include <random>

#include "shared/base/time.hpp"

namespace crowdsnake {

// The wait before another try. It doubles up to a ceiling, with jitter so that a crowd does not return in step.
inline Duration backoff(int failures, Duration ceiling) {
  thread_local std::minstd_rand random{std::random_device{}()};
  const Duration longest = std::min<Duration>(200ms * (1 << std::min(failures, 10)), ceiling);
  return from_seconds(to_seconds(longest) * std::uniform_real_distribution{0.4, 1.0}(random));
}

}  // namespace crowdsnake
