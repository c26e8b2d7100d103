#pragma once

#include "shared/game/food.hpp"
#include "shared/game/world.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// The open field, on which snakes move freely. A snake's index is its team.
struct Field {
  Random random;
  std::vector<Snake> snakes{};
  std::vector<Food> food{};
};

Field make_field(std::uint64_t seed, const Rules& rules);

void step(Field& field, const Tally& tally, const Rules& rules);

// All of a tick that comes after steering.
void advance(Field& field, const Rules& rules);

bool is_finished(const Field& field);

// Fills in the world's size, snakes and food.
void describe(const Field& field, const Rules& rules, World& world);

}  // namespace crowdsnake
