#pragma once

#include "shared/game/world.hpp"

// What lies around a head, from a published world alone.
namespace crowdsnake {

// Of the food that the team may eat.
std::optional<Vec2> nearest_food(const World& world, int team, Vec2 from);

// How far the head can go from `from` along the unit vector `way` before it meets a wall or one of its links.
double free_run(const World& world, const World::Snake& snake, Vec2 from, Vec2 way);

}  // namespace crowdsnake
