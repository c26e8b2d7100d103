#pragma once

#include <span>

namespace crowdsnake::server {

// The memory of one object.
using ObjectBytes = std::span<const std::byte>;

template <class Object>
ObjectBytes bytes_of(const Object& object) {
  return {reinterpret_cast<const std::byte*>(&object), sizeof(Object)};
}

// Starts to load an object into the cache. Where this is not inlined, g++ finds that it has no effect and drops it.
[[gnu::always_inline]] inline void prefetch(ObjectBytes object) {
  constexpr std::size_t cache_line = 64;
  constexpr int for_writing = 1;
  if (object.empty()) return;
  for (std::size_t offset = 0; offset < object.size(); offset += cache_line) {
    __builtin_prefetch(&object[offset], for_writing);
  }
  // An object need not start where a cache line does.
  __builtin_prefetch(&object.back(), for_writing);
}

}  // namespace crowdsnake::server
