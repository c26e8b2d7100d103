#pragma once

#include <span>

#include "display/scene.hpp"

// What the window and the terminal read from a scene, and is the same in every language.
namespace crowdsnake::display {

// In a match, its file sets the machine's level.
bool offers_level(const World& world);

// Whether the snake of that number is the machine's.
bool is_machine(const World& world, int team);

// The teams of a match, from the first place down.
std::vector<int> teams_by_place(const MatchState& match);

bool is_ready(const Dash& dash);
bool must_turn(const World& world, const World::Snake& snake);

// None unless they make a lesson.
std::optional<Hints> hints_to_show(const World& world);

inline constexpr int most_stars = 3;
// The score for each star. Empty unless a lone snake has a goal.
std::span<const int> shown_goal(const World& world);
// In the results of a lone snake.
std::optional<int> earned_stars(const World& world);

std::string clock_text(const World& world);
// "+5" or "−7".
std::string change_text(int change);
// The join URL as one would type it.
std::string address_text(const Scene& scene);

}  // namespace crowdsnake::display
