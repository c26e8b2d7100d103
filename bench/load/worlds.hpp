#pragma once

#include "shared/game/settings.hpp"
#include "shared/game/world.hpp"

// The worlds that the load's displays send, 30 a second.
namespace crowdsnake::bench {

// Nobody rests in it, so that the tally can be checked.
World world_in_mid_round(const Settings& settings);

// Each team eats every three seconds, and they take turns. Returns the sum of the scores.
int feed(World& world, int frame);

// Gives the pads as much news as a round can: the head circles the hidden food, whose hints are new with each score,
// and the teams' meters charge, waver and dash out of step. False for a world that has neither.
bool stir(World& world, int frame);

// Each snake follows a figure of eight, with its links 24 px apart.
void wind(World& world, int frame);

// So that up is always the right way, and down the wrong one.
void put_food_above_heads(World& world);

}  // namespace crowdsnake::bench
