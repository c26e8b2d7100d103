#pragma once

#include "display/scene.hpp"
#include "display/window/look.hpp"

namespace crowdsnake::display {

// A match's title card, standings or podium, in place of the field and the scoreboard.
void draw_card(Canvas& canvas, const Catalogue& words, const Scene& scene, const MatchState& match);

}  // namespace crowdsnake::display
