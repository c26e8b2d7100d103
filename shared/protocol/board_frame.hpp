#pragma once

#include <string>

#include "shared/game/world.hpp"

namespace crowdsnake {

// All that a pad's board draws, in about 250 bytes for two long snakes. client-web/board/frame.js reads it.
std::string encode_board(const World& world, const Tally& tally);

}  // namespace crowdsnake
