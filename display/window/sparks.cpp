#include "display/window/sparks.hpp"

#include "display/facts.hpp"

namespace crowdsnake::display {
namespace {

constexpr std::size_t most_sparks = 400;
const Frame whole_field{{}, Rules{}.field};

// Meals that follow each other sooner are shown as one, so that a row of scraps makes nothing flash.
constexpr double seconds_between_meals = 0.4;

}  // namespace

void Sparks::update(const Scene& scene, double seconds) {
  for (double& glow : glow_) glow = std::max(glow - seconds * 2, 0.0);
  for (Spark& spark : sparks_) {
    spark.age += seconds;
    spark.at = spark.at + spark.velocity * seconds;
    spark.velocity = spark.velocity * std::exp(-2.5 * seconds);
  }
  std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= spark.life; });

  for (const Event& event : scene.events) show(scene.world, event);
  for (const World::Snake& snake : scene.world.snakes) {
    scores_[snake.team] = snake.score;
    cheer(scene, snake, seconds);
  }
}

void Sparks::show(const World& world, const Event& event) {
  if (event.kind == Event::Kind::star) {
    const Vec2 at{whole_field.centre().x, 220};
    add({Shape::star, at, {}, 130, colour::gold, 1.5});
    return burst(at, 340, 30, colour::gold);
  }

  std::vector<Vec2> spots;
  spots.reserve(event.places.size());
  for (const Vec2 place : event.places) spots.push_back(whole_field.place(world, place));
  if (spots.empty()) return;
  const int team = event.team.value_or(0);
  switch (event.kind) {
    case Event::Kind::ate: return show_meal(world, team, spots);
    case Event::Kind::cut: return show_cut(spots, colour_of_snake(world, team));
    case Event::Kind::gold: return burst(spots.front(), 300, 30, colour::gold);
    case Event::Kind::crashed: return burst(spots.front(), 120, 12, colour::stone);
    case Event::Kind::bit:
      burst(spots.front(), 120, 0, colour::alarm);
      for (const Vec2 at : spots) scatter(at, 220, 13, colour::alarm);
      return;
    default: return;
  }
}

void Sparks::show_meal(const World& world, int team, std::span<const Vec2> spots) {
  const sf::Color tint = colour_of_snake(world, team);
  const auto eater = std::ranges::find(world.snakes, team, &World::Snake::team);
  const int score = eater == world.snakes.end() ? 0 : eater->score;
  int gain = std::max(score - scores_[team], 0);
  scores_[team] = score;
  glow_[team] = 1;

  const auto last_meal = std::ranges::find_if(sparks_, [tint](const Spark& spark) {
    return spark.number > 0 && spark.colour == tint && spark.age < seconds_between_meals;
  });
  // Where snakes cut each other, the rings are kept for that.
  const bool has_cuts = eater != world.snakes.end() && eater->armour;
  if (last_meal != sparks_.end()) {
    gain += last_meal->number;
    sparks_.erase(last_meal);
  } else if (!has_cuts) {
    burst(spots.front(), 150, 16, tint);
  }
  if (world.fog) add({Shape::find, spots.front(), {}, 64, colour::text, 1.5});
  // Above a find, which it would hide.
  if (gain > 0) add_number(gain, spots.front() - Vec2{0, world.fog ? 80.0 : 0.0}, gain > 2 ? 112 : 64, tint);
}

void Sparks::show_cut(std::span<const Vec2> spots, sf::Color tint) {
  burst(spots.front(), 240, 0, colour::alarm);
  add({Shape::slash, spots.front(), {}, 170, colour::text, 0.8});
  add_number(-static_cast<int>(spots.size()), spots.front() + Vec2{0, 70}, 112, tint);
  for (const Vec2 at : spots) scatter(at, 220, 11, tint);
}

// Where a meter shows the cheer, sparks would pass for scraps.
void Sparks::cheer(const Scene& scene, const World::Snake& snake, double seconds) {
  constexpr double sparks_per_second = 90;  // when a whole team cheers
  const TeamTally& team = scene.tally.teams[snake.team];
  if (team.action == 0 || snake.dash || snake.machine || snake.links.empty()) return;
  const double share = static_cast<double>(team.action) / std::max(team.players, 1);
  double& owed = cheers_owed_[snake.team];
  owed += seconds * sparks_per_second * std::clamp(share, 0.02, 1.0);
  while (owed >= 1) {
    owed -= 1;
    const Vec2 link = snake.links[random_.below(static_cast<int>(snake.links.size()))];
    const bool is_white = random_.chance(0.5);
    scatter(whole_field.place(scene.world, link), 380, 6, is_white ? colour::text : colour_of(scene.world, snake.team));
  }
}

void Sparks::draw(Canvas& canvas, const Frame& frame) const {
  static const Figure blade{0, -100, 9, 0, 0, 100, -9, 0};
  for (const Spark& spark : sparks_) {
    const double left = 1 - spark.age / spark.life;
    const Vec2 at = frame.corner + spark.at * frame.zoom();
    const sf::Color tint = faded(spark.colour, 2 * left);
    const double grown = spark.size * (1 - 0.8 * std::pow(left, 8));
    switch (spark.shape) {
      case Shape::dot: canvas.disc(at, spark.size * (0.4 + 0.6 * left), tint); break;
      case Shape::ring: canvas.ring(at, spark.size * (1 - 0.8 * left * left), 2 + 12 * left, tint); break;
      case Shape::number: canvas.text(change_text(spark.number), at, {spark.size, tint, Align::centre}); break;
      case Shape::find: draw_common_food(canvas, at, grown, tint); break;
      case Shape::star: draw_star(canvas, at, grown, tint); break;
      case Shape::slash: draw_figure(canvas, blade, at, grown, tint, {0.7, -0.7}); break;
    }
  }
}

std::vector<int> Sparks::numbers() const {
  std::vector<int> shown;
  for (const Spark& spark : sparks_) {
    if (spark.shape == Shape::number) shown.push_back(spark.number);
  }
  return shown;
}

// Dots leave room for what says more.
void Sparks::add(const Spark& spark) {
  const std::size_t most = spark.shape == Shape::dot ? most_sparks * 3 / 4 : most_sparks;
  if (sparks_.size() < most) sparks_.push_back(spark);
}

// A gain rises and a loss sinks, so the two of a cut part. Both stay in the field.
void Sparks::add_number(int number, Vec2 at, double size, sf::Color colour) {
  const double margin = 90 + size / 2;
  const double down = number > 0 ? std::max(at.y, margin) : std::min(at.y, whole_field.size.y - margin);
  const Vec2 start{std::clamp(at.x, size, whole_field.size.x - size), down};
  add({Shape::number, start, {0, number > 0 ? -220.0 : 220.0}, size, colour, 1.2, number});
}

void Sparks::burst(Vec2 at, double radius, int dots, sf::Color colour) {
  add({Shape::ring, at, {}, radius, colour, 0.6});
  for (int count = 0; count < dots; ++count) scatter(at, radius * 2.8, 7, colour);
}

void Sparks::scatter(Vec2 at, double speed, double radius, sf::Color colour) {
  const Vec2 way = way_of_turns(random_.uniform(0, 1));
  add({Shape::dot, at, way * random_.uniform(speed / 3, speed), radius, colour, random_.uniform(0.5, 1)});
}

}  // namespace crowdsnake::display
