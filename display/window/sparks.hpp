#pragma once

#include "display/scene.hpp"
#include "display/window/look.hpp"

namespace crowdsnake::display {

// What makes eating, biting and cheering felt. Their number is bounded, whatever the crowd's size.
class Sparks {
 public:
  void update(const Scene& scene, double seconds);
  void draw(Canvas& canvas, const Frame& frame) const;

  // How much a team's score should stand out now, from 1 just after it has eaten down to 0.
  double glow(int team) const { return glow_[team]; }

 private:
  enum class Shape : std::uint8_t { dot, ring, plus_one };
  // In the open field's pixels, in every mode.
  struct Spark {
    Shape shape;
    Vec2 at;
    Vec2 velocity;
    double radius;
    sf::Color colour;
    double life;
    double age = 0;
  };

  void add(const Spark& spark);
  void scatter(Vec2 at, double speed, double radius, sf::Color colour);
  void cheer(const Scene& scene, double seconds);

  Random random_{1};
  std::vector<Spark> sparks_;
  std::array<double, max_teams> glow_{};
  std::array<double, max_teams> cheers_owed_{};
};

}  // namespace crowdsnake::display
