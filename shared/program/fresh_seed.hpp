#pragma once

#include <cstdint>
#include <random>

namespace crowdsnake {

// Short enough to read out and type in again.
inline std::uint64_t fresh_seed() { return std::random_device{}() % 1'000'000; }

}  // namespace crowdsnake
