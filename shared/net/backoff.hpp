#pragma once

#include <algorithm>
#include <random>

#include "shared/base/time.hpp"

namespace crowdsnake {

// A wait of up to this length, by chance, so that a crowd does not return in step.
inline Duration with_jitter(Duration longest) {
  thread_local std::minstd_rand random{std::random_device{}()};
  return from_seconds(to_seconds(longest) * std::uniform_real_distribution{0.4, 1.0}(random));
}

// The wait before another try. It doubles up to a ceiling.
inline Duration backoff(int failures, Duration ceiling) {
  constexpr Duration first_wait = 200ms;
  constexpr int most_doublings = 10;
  return with_jitter(std::min(first_wait * (1 << std::min(failures, most_doublings)), ceiling));
}

}  // namespace crowdsnake
