#pragma once

#include "display/window/look.hpp"

// The stars that a lone snake can earn, each with the score that it takes.
namespace crowdsnake::display {

// A bar that fills from star to star. Nothing where the round has no goal.
void draw_goal(Canvas& canvas, const Frame& frame, const World& world);

void draw_earned_stars(Canvas& canvas, Vec2 middle, double radius, const World& world, int earned);

}  // namespace crowdsnake::display
