#pragma once

#include <span>

#include "shared/game/rules.hpp"

// In the fog each player has a hint: the way from the head to the food, turned by an error of their own. The error
// stays until the food is found or has waited long. A player is known by their number.
namespace crowdsnake {

// A pad's hint follows the head no more often than this.
inline constexpr Duration hint_period = 200ms;

void renew_hints(Field& field, const Rules& rules);

// In degrees, clockwise.
int hint_error(std::int64_t salt, std::int64_t player);

// The same, to the nearest eighth of a turn.
int hint_skew(std::int64_t salt, std::int64_t player);

// The true way, in degrees clockwise from up. None in a world without a secret.
std::optional<int> secret_bearing(const World& world);

// From 0 to 359.
int hint_for(int bearing, std::int64_t salt, std::int64_t player);

Vec2 vector_of_bearing(int degrees);

// The world without its secret, and with the player's hint in its place.
World as_seen_by(World world, std::int64_t player);

// Whoever watches a replay may see the food that its players could not.
void reveal_secret(World& world);

Hints sum_up_hints(std::int64_t salt, std::span<const std::int64_t> players);

}  // namespace crowdsnake
