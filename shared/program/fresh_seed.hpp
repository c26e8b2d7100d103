#pragma once

#include <cstdint>
#include <random>

#include "shared/game/settings.hpp"

namespace crowdsnake {

// From the whole range. A watcher could find a short one by trying them all against the food that it has seen, and
// would then know where the food in the fog lies.
inline std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{0, max_seed}(device);
}

}  // namespace crowdsnake
