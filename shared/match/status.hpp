#pragma once

#include "shared/protocol/messages.hpp"

namespace crowdsnake {

// What pads are told of a world.
Status status_of(const World& world);

}  // namespace crowdsnake
