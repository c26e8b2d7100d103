#pragma once

#include "shared/protocol/messages.hpp"

namespace crowdsnake {

// What pads are told of a world.
Status status_of(const World& world);

// The most that has happened to any team's meter: a step of its progress that a pad would show, or a change between
// charging, ready and dashing.
enum class MeterChange : std::uint8_t { none, progress, state };
MeterChange change_between(const std::vector<Dash>& before, const std::vector<Dash>& after);

}  // namespace crowdsnake
