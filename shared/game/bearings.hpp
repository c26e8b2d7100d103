#pragma once

#include "shared/game/world.hpp"

// What lies around a head, from a published world alone.
namespace crowdsnake {

// Of the food that the team may eat.
std::optional<Vec2> nearest_food(const World& world, int team, Vec2 from);

std::optional<Vec2> gold_of(const World& world);

// Of the rivals' links that can be cut.
std::optional<Vec2> nearest_prey(const World& world, int team, Vec2 from);

// The way from `from`, or else the nearest one to it that leads past the first rock within `run`.
Vec2 past_rocks(const World& world, Vec2 from, Vec2 way, double run);

// How far the head can go from `from` along the unit vector `way` before it meets a wall or one of its links.
double free_run(const World& world, const World::Snake& snake, Vec2 from, Vec2 way);

}  // namespace crowdsnake
