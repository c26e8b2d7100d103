#include "shared/platform/open_files.hpp"

#include <sys/resource.h>

#include <algorithm>

namespace crowdsnake {

int raise_open_file_limit() {
  constexpr rlim_t plenty = 1 << 20;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  // Some systems report a hard limit that they will not grant.
  for (rlim_t wanted = std::min(limit.rlim_max, plenty); wanted > limit.rlim_cur; wanted /= 2) {
    const rlimit raised{wanted, limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0) return static_cast<int>(wanted);
  }
  return static_cast<int>(std::min(limit.rlim_cur, plenty));
}

}  // namespace crowdsnake
