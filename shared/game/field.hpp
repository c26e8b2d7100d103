#pragma once

#include "shared/base/random.hpp"
#include "shared/game/food.hpp"
#include "shared/game/machine.hpp"
#include "shared/game/world.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// The open field, on which snakes move freely. A snake's index is its team, and the machine's comes last.
struct Field {
  Random random;
  std::vector<Snake> snakes{};
  std::vector<Food> food{};
  std::vector<Rock> rocks{};
  int ticks = 0;
  std::int64_t hint_salt = 0;
  Machine machine{};
};

Field make_field(std::uint64_t seed, const Rules& rules);

void step(Field& field, const Tally& tally, const Rules& rules);

// All of a tick that comes after steering.
void advance(Field& field, const Rules& rules);

bool is_finished(const Field& field);

// Fills in the world's size, and what is on the field.
void describe(const Field& field, const Rules& rules, World& world);

}  // namespace crowdsnake
