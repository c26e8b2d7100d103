#pragma once

#include "shared/crowd/sight.hpp"

namespace crowdsnake {

// The direction nearest to the food or the hint, past any rock. Where walls and links kill, it is the nearest of those
// that are safe.
Direction seek(const World& world, const World::Snake& snake, std::optional<int> hint = {});

}  // namespace crowdsnake
