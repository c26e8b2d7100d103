#pragma once

#include "display/window/look.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake::display {

// Shows the crowd its own votes: round each head one arrow per direction with its count, and a stronger one for the
// sum.
class VoteArrows {
 public:
  using Shares = std::array<double, all_directions.size()>;

  // Arrows ease toward the tally, so that a quick crowd does not make them flicker.
  void update(const Tally& tally, double seconds);

  void draw(Canvas& canvas, const Catalogue& words, const Frame& frame, const World& world) const;

 private:
  struct Team {
    Shares shares{};
    Vec2 pull;
  };

  Tally tally_;
  std::array<Team, max_teams> teams_{};
};

}  // namespace crowdsnake::display
