#pragma once

#include "shared/game/world.hpp"

namespace crowdsnake {

// Whether `to` comes shortly after `from` in the same round, and not after a jump such as a new round or a seek.
bool follows(const World& from, const World& to);

// Whether the round is about to end, so that each second is counted aloud.
bool in_last_seconds(const World& world);

// Goes by the worlds alone, so that it serves a replay from any version as it does a live round.
std::vector<Event> events_between(const World& from, const World& to);

}  // namespace crowdsnake
