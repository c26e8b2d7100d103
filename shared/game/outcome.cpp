#include "shared/game/outcome.hpp"

#include <algorithm>

#include "shared/game/teams.hpp"
#include "shared/game/world.hpp"

namespace crowdsnake {
namespace {

using Kind = Outcome::Kind;

Outcome outcome_of_teams(const World& last) {
  const int top = std::ranges::max(last.scores());
  std::vector<int> leaders;
  for (const World::Snake& snake : last.snakes) {
    if (snake.score == top) leaders.push_back(snake.team);
  }
  if (leaders.size() > 1) return {Kind::draw, leaders, "Draw"};
  return {Kind::win, leaders, std::string{look_of(leaders.front()).name} + " wins"};
}

bool fills_board(const World& world, const World::Snake& snake) {
  return world.cells && static_cast<double>(snake.links.size()) >= world.field.x * world.field.y;
}

}  // namespace

Outcome outcome_of(const World& last) {
  if (last.has_teams()) return outcome_of_teams(last);
  if (last.snakes.empty() || !last.snakes.front().alive) return {.kind = Kind::death, .text = "Game over"};
  if (fills_board(last, last.snakes.front())) return {.kind = Kind::full_board, .text = "A full board!"};
  return {.kind = Kind::time, .text = "Time!"};
}

Outcome cut_short_outcome() { return {.kind = Kind::cut_short, .text = "Cut short"}; }

}  // namespace crowdsnake
