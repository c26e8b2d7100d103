#pragma once

#include "shared/game/bearings.hpp"
#include "shared/tally/direction.hpp"

// What a bot can work out from a world.
namespace crowdsnake {

// Null where the world has no snake to steer.
const World::Snake* snake_of(const World& world, int team);

// The nearest food that the team may eat, or else, as in the lobby, a point that goes round the field.
Vec2 target_for(const World& world, int team, Vec2 from);

inline bool is_lost_in_fog(const World& world, std::optional<int> hint) {
  return world.fog && world.phase == Phase::playing && !hint;
}

Vec2 toward_nearest_wall(const World& world, Vec2 from);

Direction nearest_direction(Vec2 way);

}  // namespace crowdsnake
