#pragma once

#include "shared/game/rules.hpp"

namespace crowdsnake {

// The computer's team. It has what any team has, a pull, and sees what the room sees.
struct Machine {
  Vec2 pull{};
  int next_decision = 0;  // a tick
};

// Its pull on this tick. It plays better against a larger room, but takes no notice of the score.
Vec2 play_machine(Field& field, const Rules& rules);

}  // namespace crowdsnake
