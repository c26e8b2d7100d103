#include "shared/game/hints.hpp"

#include <numbers>

#include "shared/game/field.hpp"

namespace crowdsnake {
namespace {

constexpr int full_turn = 360;
constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr int largest_error = 115;
// A few players' errors may not cancel, and would keep them from this food for ever.
constexpr double seconds_before_renewal = 12;
// A salt stays exact in JSON.
constexpr int salt_bits = 48;

// The library's last bits differ between systems, but no hint steers a round except through a tally.
int bearing_of(Vec2 way) { return static_cast<int>(std::lround(std::atan2(way.x, -way.y) / radians_per_degree)); }

}  // namespace

void renew_hints(Field& field, const Rules& rules) {
  const double seconds = seconds_before_renewal * Handling{}.cap / rules.handling.cap;
  if (field.food.empty() || field.food.front().age_ticks % static_cast<int>(seconds * ticks_per_second) != 0) return;
  field.hint_salt = static_cast<std::int64_t>(field.random.next() >> (64 - salt_bits));
}

int hint_error(std::int64_t salt, std::int64_t player) {
  Random random{static_cast<std::uint64_t>(salt) ^ Random{static_cast<std::uint64_t>(player)}.next()};
  return random.below(2 * largest_error + 1) - largest_error;
}

int hint_skew(std::int64_t salt, std::int64_t player) {
  constexpr double eighth = full_turn / 8.0;
  return static_cast<int>(std::lround(hint_error(salt, player) / eighth));
}

std::optional<int> secret_bearing(const World& world) {
  if (!world.secret || world.snakes.empty() || world.snakes.front().links.empty()) return std::nullopt;
  return bearing_of(world.secret->food - world.snakes.front().links.front());
}

int hint_for(int bearing, std::int64_t salt, std::int64_t player) {
  return (bearing + hint_error(salt, player) + full_turn) % full_turn;
}

Vec2 vector_of_bearing(int degrees) {
  const double angle = degrees * radians_per_degree;
  return {std::sin(angle), -std::cos(angle)};
}

World as_seen_by(World world, std::int64_t player) {
  const std::optional<int> bearing = secret_bearing(world);
  if (bearing && world.secret) world.hint = hint_for(*bearing, world.secret->salt, player);
  world.secret.reset();
  return world;
}

void reveal_secret(World& world) {
  if (world.secret && world.food.empty()) world.food.push_back({.at = world.secret->food});
}

Hints sum_up_hints(std::int64_t salt, std::span<const std::int64_t> players) {
  Hints hints{.players = static_cast<int>(players.size())};
  if (players.empty()) return hints;
  Vec2 sum;
  double sizes = 0;
  for (const std::int64_t player : players) {
    const int error = hint_error(salt, player);
    sum = sum + vector_of_bearing(error);
    sizes += std::abs(error);
    if (hints.errors.size() < Hints::most_errors) hints.errors.push_back(error);
  }
  hints.typical = static_cast<int>(std::lround(sizes / hints.players));
  hints.mean = bearing_of(sum);
  return hints;
}

}  // namespace crowdsnake
