#pragma once

#include <optional>
#include <vector>

// The arithmetic of a match. Points are by team.
namespace crowdsnake {

// From 1. Equal points share the better place.
std::vector<int> places_of(const std::vector<int>& points);

// None where the first place is shared.
std::optional<int> sole_leader(const std::vector<int>& points);

// By how much food a team must beat all the others in a final of this length, to be sure of the match.
int turning_margin(int seconds);

// The planned points for each food, raised until that margin carries the last team past the first.
int worth_of_final(const std::vector<int>& points, int planned, int seconds);

}  // namespace crowdsnake
