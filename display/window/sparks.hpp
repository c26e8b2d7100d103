#pragma once

#include "display/scene.hpp"
#include "display/window/look.hpp"

namespace crowdsnake::display {

// What makes events and cheering felt. Their number is bounded, whatever the crowd's size.
class Sparks {
 public:
  void update(const Scene& scene, double seconds);
  void draw(Canvas& canvas, const Frame& frame) const;

  // How much a team's score should stand out now, from 1 just after it has eaten down to 0.
  double glow(int team) const { return glow_[team]; }

  // The gains and losses that are on show, the oldest first.
  std::vector<int> numbers() const;

 private:
  enum class Shape : std::uint8_t { dot, ring, number, slash, find, star };
  // In the open field's pixels, in every mode.
  struct Spark {
    Shape shape;
    Vec2 at;
    Vec2 velocity;
    double size;
    sf::Color colour;
    double life;
    int number = 0;
    double age = 0;
  };

  void show(const World& world, const Event& event);
  void show_meal(const World& world, int team, std::span<const Vec2> spots);
  void show_cut(std::span<const Vec2> spots, sf::Color tint);
  void cheer(const Scene& scene, const World::Snake& snake, double seconds);

  void add(const Spark& spark);
  void add_number(int number, Vec2 at, double size, sf::Color colour);
  void burst(Vec2 at, double radius, int dots, sf::Color colour);
  void scatter(Vec2 at, double speed, double radius, sf::Color colour);

  Random random_{1};
  std::vector<Spark> sparks_;
  std::array<double, max_teams> glow_{};
  std::array<double, max_teams> cheers_owed_{};
  std::array<int, max_teams> scores_{};  // that have been shown
};

}  // namespace crowdsnake::display
