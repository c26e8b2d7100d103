#include "display/window/sparks.hpp"

#include <numbers>

namespace crowdsnake::display {
namespace {

constexpr std::size_t most_sparks = 400;
const Frame whole_field{{}, Rules{}.field};

}  // namespace

void Sparks::update(const Scene& scene, double seconds) {
  for (double& glow : glow_) glow = std::max(glow - seconds * 2, 0.0);
  for (Spark& spark : sparks_) {
    spark.age += seconds;
    spark.at = spark.at + spark.velocity * seconds;
    spark.velocity = spark.velocity * std::exp(-2.5 * seconds);
  }
  std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= spark.life; });

  for (const Event& event : scene.events) {
    const int team = event.team.value_or(0);
    const sf::Color tint = colour_of(scene.world, team);
    for (const Vec2 place : event.places) {
      const Vec2 at = whole_field.place(scene.world, place);
      if (event.kind == Event::Kind::bit) {
        scatter(at, 220, 13, colour::alarm);
        if (place == event.places.front()) add({Shape::ring, at, {}, 120, colour::alarm, 0.6});
        continue;
      }
      glow_[team] = 1;
      add({Shape::ring, at, {}, 150, tint, 0.6});
      add({Shape::plus_one, at, {0, -220}, 0, tint, 1});
      for (int count = 0; count < 16; ++count) scatter(at, 420, 7, tint);
    }
  }
  cheer(scene, seconds);
}

void Sparks::cheer(const Scene& scene, double seconds) {
  constexpr double sparks_per_second = 90;  // when a whole team cheers
  for (const World::Snake& snake : scene.world.snakes) {
    const TeamTally& team = scene.tally.teams[snake.team];
    if (team.action == 0 || snake.links.empty()) continue;
    double& owed = cheers_owed_[snake.team];
    owed += seconds * sparks_per_second *
            std::clamp(static_cast<double>(team.action) / std::max(team.players, 1), 0.02, 1.0);
    for (; owed >= 1; --owed) {
      const Vec2 link = snake.links[random_.below(static_cast<int>(snake.links.size()))];
      scatter(whole_field.place(scene.world, link), 380, 6,
              random_.chance(0.5) ? colour::text : colour_of(scene.world, snake.team));
    }
  }
}

void Sparks::draw(Canvas& canvas, const Frame& frame) const {
  for (const Spark& spark : sparks_) {
    const double left = 1 - spark.age / spark.life;
    const Vec2 at = frame.corner + spark.at * frame.zoom();
    const sf::Color tint = faded(spark.colour, 2 * left);
    switch (spark.shape) {
      case Shape::dot: canvas.disc(at, spark.radius * (0.4 + 0.6 * left), tint); break;
      case Shape::ring: canvas.ring(at, spark.radius * (1 - 0.8 * left * left), 2 + 12 * left, tint); break;
      case Shape::plus_one: canvas.text("+1", at, {64, tint, Align::centre}); break;
    }
  }
}

void Sparks::add(const Spark& spark) {
  if (sparks_.size() < most_sparks) sparks_.push_back(spark);
}

void Sparks::scatter(Vec2 at, double speed, double radius, sf::Color colour) {
  const double angle = random_.uniform(0, 2 * std::numbers::pi);
  const Vec2 velocity = Vec2{std::cos(angle), std::sin(angle)} * random_.uniform(speed / 3, speed);
  add({Shape::dot, at, velocity, radius, colour, random_.uniform(0.5, 1)});
}

}  // namespace crowdsnake::display
