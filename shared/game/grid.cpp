#include "shared/game/grid.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

bool on_board(Vec2 cell) { return cell.x >= 0 && cell.y >= 0 && cell.x < Grid::columns && cell.y < Grid::rows; }

void mark(Cells& cells, Vec2 at, Cell what) {
  if (on_board(at)) cells[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] = what;
}

std::vector<Vec2> free_cells(const Grid& grid, int margin) {
  Cells cells{};
  for (const Vec2 link : grid.links) mark(cells, link, Cell::body);
  std::vector<Vec2> free;
  for (int row = margin; row < Grid::rows - margin; ++row) {
    for (int column = margin; column < Grid::columns - margin; ++column) {
      if (cells[row][column] == Cell::empty) free.push_back({static_cast<double>(column), static_cast<double>(row)});
    }
  }
  return free;
}

// Away from the walls, for as long as there is room.
std::optional<Vec2> find_free_cell(Grid& grid, const Rules& rules) {
  std::vector<Vec2> free = free_cells(grid, rules.food_wall_cells);
  if (free.empty()) free = free_cells(grid, 0);
  if (free.empty()) return std::nullopt;
  return free[grid.random.below(static_cast<int>(free.size()))];
}

// The tail's cell is free, since the tail moves on in the same move.
bool is_blocked(const Grid& grid, Direction direction) {
  const Vec2 cell = grid.links.front() + vector_of(direction);
  const auto tail = grid.links.end() - 1;
  return !on_board(cell) || std::find(grid.links.begin(), tail, cell) != tail;
}

int half_votes_for(Direction way, const TeamTally& team) {
  return 2 * team[way] + team[turned(way, -1)] + team[turned(way, 1)];
}

// A blocked room shouts "back", which no snake can do. So that is taken as a turn to a free side, toward the middle.
Direction way_out(const Grid& grid, const TeamTally& team) {
  const Direction wish = crowd_turn(team, grid.heading);
  if (half_votes_for(turned(grid.heading, 4), team) <= half_votes_for(wish, team)) return wish;
  const Vec2 to_middle = Vec2{Grid::columns, Grid::rows} / 2 - grid.links.front();
  const Direction inward = turned(grid.heading, cross(vector_of(grid.heading), to_middle) >= 0 ? 2 : -2);
  return is_blocked(grid, inward) ? turned(inward, 4) : inward;
}

}  // namespace

Grid make_grid(std::uint64_t seed, const Rules& rules) {
  Grid grid{.random = Random{seed}, .links = {{Grid::columns / 2.0, Grid::rows / 2.0}}};
  if (rules.common_food > 0) grid.food = find_free_cell(grid, rules);
  return grid;
}

Direction crowd_turn(const TeamTally& team, Direction heading) {
  const auto half_votes = [&](Direction way) { return half_votes_for(way, team); };
  const Direction left = turned(heading, -2);
  const Direction right = turned(heading, 2);
  if (half_votes(left) > std::max(half_votes(heading), half_votes(right))) return left;
  if (half_votes(right) > std::max(half_votes(heading), half_votes(left))) return right;
  return heading;
}

void move(Grid& grid, Direction turn, const Rules& rules) {
  Direction way = turn == turned(grid.heading, 4) ? grid.heading : turn;
  if (is_blocked(grid, way) && rules.deadly) {
    ++grid.blocked_moves;
    grid.alive = grid.blocked_moves <= rules.blocked_moves;
    if (!grid.alive) grid.heading = way;
    // The tail moves on, which opens most traps.
    if (grid.alive && grid.links.size() > 1) grid.links.pop_back();
    return;
  }
  // In practice the snake runs along the wall instead.
  if (is_blocked(grid, way)) way = turned(way, is_blocked(grid, turned(way, 2)) ? -2 : 2);

  grid.heading = way;
  grid.blocked_moves = 0;
  grid.links.push_front(grid.links.front() + vector_of(way));
  if (grid.food && within(grid.links.front(), *grid.food, rules.food_cell_reach)) {
    grid.score += rules.food_worth;
    grid.food = find_free_cell(grid, rules);
  } else {
    grid.links.pop_back();
  }
}

void step(Grid& grid, const Tally& tally, const Rules& rules) {
  const int move_time = rules.move_ms * ticks_per_second;
  constexpr int tick_time = 1000;
  grid.waited += tick_time;
  while (grid.waited >= move_time && !is_finished(grid)) {
    grid.waited -= move_time;
    const TeamTally& team = tally.teams[0];
    move(grid, grid.blocked_moves > 0 ? way_out(grid, team) : crowd_turn(team, grid.heading), rules);
  }
}

bool is_finished(const Grid& grid) { return !grid.alive || grid.links.size() == Grid::cell_count; }

void describe(const Grid& grid, const Rules& rules, World& world) {
  world.field = {Grid::columns, Grid::rows};
  world.snakes.push_back({.score = grid.score,
                          .alive = grid.alive,
                          .velocity = vector_of(grid.heading) * (1000.0 / rules.move_ms),
                          .links = {grid.links.begin(), grid.links.end()},
                          .peril = grid.blocked_moves / (rules.blocked_moves + 1.0)});
  if (grid.food) world.food.push_back({.at = *grid.food, .reach = rules.food_cell_reach, .worth = rules.food_worth});
}

Cells cells_of(const World& world) {
  Cells cells{};
  for (const World::Food& food : world.food) mark(cells, food.at, Cell::food);
  for (const World::Snake& snake : world.snakes) {
    for (const Vec2 link : snake.links) mark(cells, link, Cell::body);
    if (!snake.links.empty()) mark(cells, snake.links.front(), Cell::head);
  }
  return cells;
}

}  // namespace crowdsnake
