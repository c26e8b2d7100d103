#include "shared/game/outcome.hpp"

#include <algorithm>

#include "shared/game/stars.hpp"
#include "shared/game/teams.hpp"
#include "shared/game/world.hpp"

namespace crowdsnake {
namespace {

using Kind = Outcome::Kind;

std::string_view name_of_winner(const World& last, int team) {
  if (!last.has_machine()) return look_of(team).name;
  return team == last.snakes.back().team ? "The machine" : "The room";
}

Outcome outcome_of_rivals(const World& last) {
  const int top = std::ranges::max(last.scores());
  std::vector<int> leaders;
  for (const World::Snake& snake : last.snakes) {
    if (snake.score == top) leaders.push_back(snake.team);
  }
  if (leaders.size() > 1) return {Kind::draw, leaders, "Draw"};
  return {Kind::win, leaders, std::string{name_of_winner(last, leaders.front())} + " wins"};
}

Outcome outcome_of_goal(const World& last) {
  constexpr auto verdicts = std::to_array<std::string_view>({"Time!", "One star", "Two stars!", "Three stars!"});
  const int stars = stars_of(last);
  return {.kind = Kind::time, .text = std::string{verdicts[stars]}, .stars = stars};
}

bool fills_board(const World& world, const World::Snake& snake) {
  return world.cells && static_cast<double>(snake.links.size()) >= world.field.x * world.field.y;
}

}  // namespace

Outcome outcome_of(const World& last) {
  if (last.snakes.size() > 1) return outcome_of_rivals(last);
  if (last.snakes.empty() || !last.snakes.front().alive) return {.kind = Kind::death, .text = "Game over"};
  if (fills_board(last, last.snakes.front())) return {.kind = Kind::full_board, .text = "A full board!"};
  if (!last.goal.empty()) return outcome_of_goal(last);
  return {.kind = Kind::time, .text = "Time!"};
}

Outcome cut_short_outcome() { return {.kind = Kind::cut_short, .text = "Cut short"}; }

}  // namespace crowdsnake
