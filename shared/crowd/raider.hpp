#pragma once

#include "shared/crowd/sight.hpp"

namespace crowdsnake {

// For `raid`: it weighs food against cuts, and keeps its dash for a cut or an escape.
Buttons raid(const World& world, const World::Snake& snake);

}  // namespace crowdsnake
