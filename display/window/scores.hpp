#pragma once

#include "display/window/sparks.hpp"

// The scores: above the field during a round, and over it in the results.
namespace crowdsnake::display {

void draw_scoreboard(Canvas& canvas, const Catalogue& words, const Scene& scene, const Sparks& sparks);
void draw_results(Canvas& canvas, const Catalogue& words, const Scene& scene);

}  // namespace crowdsnake::display
