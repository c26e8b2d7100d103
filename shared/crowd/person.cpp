#include "shared/crowd/person.hpp"

#include <numbers>

#include "shared/game/hints.hpp"

namespace crowdsnake {
namespace {

constexpr double own_error_degrees = 20;
constexpr double slip_chance = 0.03;
constexpr double first_cheer_chance = 0.2;

Vec2 way_to_target(const Person& person, const Glance& glance, Vec2 from) {
  const World& world = glance.world;
  if (glance.hint) return vector_of_bearing(*glance.hint) * length(world.field);
  if (const auto gold = gold_of(world); gold && person.wants_gold) return *gold - from;
  const Vec2 food = target_for(world, glance.snake.team, from);
  const auto prey = person.raids ? nearest_prey(world, glance.snake.team, from) : std::nullopt;
  return (prey && within(from, *prey, distance(from, food)) ? *prey : food) - from;
}

Vec2 wish_of(const Person& person, const Glance& glance, Vec2 from) {
  const World& world = glance.world;
  const World::Snake& snake = glance.snake;
  if (person.aim == Aim::at_wall) return toward_nearest_wall(world, from);
  Vec2 to_food = way_to_target(person, glance, from);
  if (person.aim == Aim::away_from_food) return -to_food;
  if (!person.avoids_death) return to_food;

  const double one_second = length(snake.velocity);
  to_food = past_rocks(world, from, to_food, one_second);
  if (!world.deadly) return to_food;
  const Vec2 heading = unit_or(snake.velocity, {1, 0});
  const auto room = [&](Vec2 way) { return std::min(free_run(world, snake, from, way), one_second); };
  if (room(heading) >= one_second) return to_food;
  const Vec2 food_side = cross(heading, to_food) >= 0 ? clockwise(heading) : -clockwise(heading);
  return room(food_side) >= room(-food_side) ? food_side : -food_side;
}

Direction press(Thumb thumb, Vec2 wish, Random& random) {
  if (thumb == Thumb::eight_ways) return nearest_direction(wish);
  const double across = std::abs(wish.x);
  const double along = std::abs(wish.y);
  if (thumb == Thumb::stronger_axis ? across >= along : random.uniform(0, across + along) < across) {
    return wish.x >= 0 ? Direction::right : Direction::left;
  }
  return wish.y >= 0 ? Direction::down : Direction::up;
}

Direction choose_direction(const Person& person, const Glance& glance, double team_error_degrees, Random& random) {
  if (random.chance(slip_chance)) return draw_direction(random);
  const Vec2 from = glance.snake.links.front() + glance.snake.velocity * (person.leads ? to_seconds(glance.delay) : 0);
  const double error = (team_error_degrees + draw_normal(random, own_error_degrees)) * std::numbers::pi / 180;
  return press(person.thumb, rotated(wish_of(person, glance, from), std::cos(error), std::sin(error)), random);
}

bool cheers(const Person& person, const std::optional<Dash>& dash, Random& random) {
  if (!person.cheer_threshold || !dash || !dash->is_charged()) return false;
  return dash->cheer >= *person.cheer_threshold || random.chance(first_cheer_chance);
}

}  // namespace

Person draw_person(bool troll, Random& random) {
  Person person;
  const double reaction = 0.35 * std::exp(draw_normal(random, 0.3));
  person.delay = from_seconds(reaction + random.uniform(0.02, 0.15));
  person.stream_delay = from_seconds(random.uniform(2, 3));
  const double thumb = random.uniform();
  if (thumb >= 0.45) person.thumb = thumb < 0.85 ? Thumb::drawn_axis : Thumb::eight_ways;
  person.taps = random.chance(0.4);
  person.avoids_death = random.chance(0.6);
  person.leads = random.chance(0.5);
  if (random.chance(0.25)) person.quits_after = from_seconds(random.uniform(0, 90));
  if (random.chance(0.85)) person.cheer_threshold = random.uniform(0.1, 0.7);
  person.wants_gold = random.chance(0.5);
  person.raids = random.chance(0.5);
  if (troll) person.aim = random.chance(0.5) ? Aim::at_wall : Aim::away_from_food;
  return person;
}

Duration draw_time_to_decide(Random& random) { return from_seconds(random.uniform(0.3, 1.5)); }

double draw_normal(Random& random, double deviation) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return deviation * radius * std::cos(random.uniform(0, 2 * std::numbers::pi));
}

Direction draw_direction(Random& random) { return all_directions[random.below(all_directions.size())]; }

Buttons decide(const Person& person, const Glance& glance, double team_error_degrees, Random& random) {
  if (is_lost_in_fog(glance.world, glance.hint)) return {};
  const Buttons way = buttons_of(choose_direction(person, glance, team_error_degrees, random));
  return cheers(person, glance.snake.dash, random) ? way | Button::a : way;
}

}  // namespace crowdsnake
