#pragma once

#include <cstddef>

namespace crowdsnake::server {

// Starts to load the bytes from `first` to `last` around an address into the cache. It is a hint: any address will do.
// Where it is not inlined, g++ finds that it has no effect and drops the call.
[[gnu::always_inline]] inline void prefetch(const void* address, std::ptrdiff_t first, std::ptrdiff_t last) {
  constexpr std::ptrdiff_t cache_line = 64;
  if (address == nullptr) return;
  for (std::ptrdiff_t offset = first; offset <= last; offset += cache_line) {
    __builtin_prefetch(static_cast<const char*>(address) + offset, 1);
  }
}

}  // namespace crowdsnake::server
