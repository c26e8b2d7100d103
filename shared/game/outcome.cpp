#include "shared/game/outcome.hpp"

#include <algorithm>

#include "shared/game/stars.hpp"
#include "shared/game/world.hpp"

namespace crowdsnake {
namespace {

using Kind = Outcome::Kind;

Phrase verdict(std::string_view name) { return {.key = "game.verdict." + std::string{name}}; }

Phrase verdict_for_winner(const World& last, int team) {
  if (!last.has_machine()) return {.key = "game.verdict.team_wins", .team = team};
  return verdict(team == last.snakes.back().team ? "machine_wins" : "room_wins");
}

Outcome outcome_of_rivals(const World& last) {
  const int top = std::ranges::max(last.scores());
  std::vector<int> leaders;
  for (const World::Snake& snake : last.snakes) {
    if (snake.score == top) leaders.push_back(snake.team);
  }
  if (leaders.size() > 1) return {Kind::draw, leaders, verdict("draw")};
  return {Kind::win, leaders, verdict_for_winner(last, leaders.front())};
}

Outcome outcome_of_goal(const World& last) {
  constexpr auto verdicts = std::to_array<std::string_view>({"time", "star_1", "star_2", "star_3"});
  const int stars = stars_of(last);
  return {.kind = Kind::time, .text = verdict(verdicts[stars]), .stars = stars};
}

bool fills_board(const World& world, const World::Snake& snake) {
  return world.cells && static_cast<double>(snake.links.size()) >= world.field.x * world.field.y;
}

}  // namespace

Outcome outcome_of(const World& last) {
  if (last.snakes.size() > 1) return outcome_of_rivals(last);
  if (last.snakes.empty() || !last.snakes.front().alive) return {.kind = Kind::death, .text = verdict("death")};
  if (fills_board(last, last.snakes.front())) return {.kind = Kind::full_board, .text = verdict("full_board")};
  if (!last.goal.empty()) return outcome_of_goal(last);
  return {.kind = Kind::time, .text = verdict("time")};
}

void note_early_end(World& last) {
  if (last.outcome && last.outcome->text == verdict("time")) last.outcome->text = cut_short_outcome().text;
}

void settle_forfeits(World& last, const std::vector<int>& forfeits) {
  constexpr int below_any_score = -1;
  for (World::Snake& snake : last.snakes) {
    if (std::ranges::count(forfeits, snake.team) > 0) snake.score = below_any_score;
  }
  last.outcome = outcome_of(last);
  for (World::Snake& snake : last.snakes) snake.score = std::max(snake.score, 0);
}

Outcome cut_short_outcome() { return {.kind = Kind::cut_short, .text = verdict("cut_short")}; }

}  // namespace crowdsnake
