#include "shared/game/starts.hpp"

#include "shared/tally/tally.hpp"

namespace crowdsnake {
namespace {

// The cosine and sine of a full turn divided by 1, 2, 3 and so on. Those of the standard library differ between
// systems, and a seed must mean one game everywhere.
constexpr auto turns = std::to_array<Vec2>({
    {1.0, 0.0},
    {-1.0, 0.0},
    {-0.5, 0.866025403784},
    {0.0, 1.0},
    {0.309016994375, 0.951056516295},
    {0.5, 0.866025403784},
    {0.623489801859, 0.781831482468},
    {0.707106781187, 0.707106781187},
});
static_assert(turns.size() == max_teams);

// Which way a team's start lies from the middle.
Vec2 side_of(int team, int teams) {
  const Vec2 turn = turns[teams - 1];
  Vec2 side = vector_of(Direction::left);
  for (int step = 0; step < team; ++step) side = rotated(side, turn.x, turn.y);
  return side;
}

}  // namespace

Start start_of(int team, const Rules& rules) {
  const Vec2 middle = rules.field / 2;
  if (rules.snakes() == 1) return {middle, vector_of(Direction::right)};

  const Vec2 side = side_of(team, rules.snakes());
  const Vec2 head = middle + Vec2{side.x * rules.field.x, side.y * rules.field.y} / 4;
  // Two snakes that head up mirror each other. Of more, some would head for a wall and others away from it.
  return {head, rules.snakes() == 2 ? vector_of(Direction::up) : clockwise(side)};
}

}  // namespace crowdsnake
