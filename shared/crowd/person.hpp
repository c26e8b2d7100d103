#pragma once

#include "shared/base/random.hpp"
#include "shared/base/time.hpp"
#include "shared/crowd/sight.hpp"

// The model of one person with a phone. Its numbers are assumptions, and the rules are judged against them: they are
// never tuned to make a result look better.
namespace crowdsnake {

enum class Aim : std::uint8_t { at_food, at_wall, away_from_food };
enum class Thumb : std::uint8_t { stronger_axis, drawn_axis, eight_ways };

// Fixed for life.
struct Person {
  Aim aim = Aim::at_food;
  Thumb thumb = Thumb::stronger_axis;
  Duration delay{};         // reaction and network
  Duration stream_delay{};  // on top of that, at the stream pace
  bool taps = false;
  bool avoids_death = false;
  bool leads = false;
  std::optional<Duration> quits_after{};
  std::optional<double> cheer_threshold{};  // none for someone who never cheers
  bool wants_gold = false;
  bool raids = false;
};

inline constexpr Duration tap_length = 100ms;
inline constexpr double shared_error_degrees = 10;

Person draw_person(bool troll, Random& random);
Duration draw_time_to_decide(Random& random);
double draw_normal(Random& random, double deviation);
Direction draw_direction(Random& random);

// What a person has before their eyes, `delay` late.
struct Glance {
  const World& world;
  const World::Snake& snake;
  Duration delay;
  std::optional<int> hint{};
};

Buttons decide(const Person& person, const Glance& glance, double team_error_degrees, Random& random);

}  // namespace crowdsnake
