#pragma once

#include "shared/game/world.hpp"
#include "shared/tally/merits.hpp"

namespace crowdsnake {

// What each vote is worth in this world, by its mode's rule. A team with no living snake has no merits.
Merits merits_of(const World& world);

// The snake is alive, and has a head.
using MeritRule = TeamMerits (*)(const World& world, const World::Snake& snake);

// The cosine between each direction and the way to the team's nearest food. The ways to gold, to a link that can be cut
// and past a rock are as good.
TeamMerits merits_of_feeding(const World& world, const World::Snake& snake);

// The cosine between each direction and the way to the secret food. A player's skew turns that into their own hint.
TeamMerits merits_of_seeking(const World& world, const World::Snake& snake);

// As for feeding, until death is less than a second ahead. Then a way out is as good as any, and a way to die earns
// nothing.
TeamMerits merits_of_surviving(const World& world, const World::Snake& snake);

}  // namespace crowdsnake
