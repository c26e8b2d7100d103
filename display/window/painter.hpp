#pragma once

#include "display/window/language.hpp"
#include "display/window/sparks.hpp"
#include "display/window/vote_arrows.hpp"

namespace crowdsnake::display {

// Lays a scene out on a canvas, back to front.
class Painter {
 public:
  explicit Painter(WindowLanguage language = WindowLanguage{}) : language_(std::move(language)) {}

  // `seconds` have passed since the last frame.
  void paint(Canvas& canvas, const Scene& scene, double share, double seconds);

 private:
  void paint_field(Canvas& canvas, const Catalogue& words, const Scene& scene, double share);

  WindowLanguage language_;
  Sparks sparks_;
  VoteArrows arrows_;
};

}  // namespace crowdsnake::display
