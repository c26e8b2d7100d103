#include "shared/game/grid.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

bool on_board(Vec2 cell) { return cell.x >= 0 && cell.y >= 0 && cell.x < Grid::columns && cell.y < Grid::rows; }

void mark(Cells& cells, Vec2 at, Cell what) {
  if (on_board(at)) cells[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] = what;
}

std::optional<Vec2> find_free_cell(Grid& grid) {
  Cells cells{};
  for (const Vec2 link : grid.links) mark(cells, link, Cell::body);
  std::vector<Vec2> free;
  for (int row = 0; row < Grid::rows; ++row) {
    for (int column = 0; column < Grid::columns; ++column) {
      if (cells[row][column] == Cell::empty) free.push_back({static_cast<double>(column), static_cast<double>(row)});
    }
  }
  if (free.empty()) return std::nullopt;
  return free[grid.random.below(static_cast<int>(free.size()))];
}

// The tail's cell is free, since the tail moves on in the same move.
bool is_blocked(const Grid& grid, Direction direction) {
  const Vec2 cell = grid.links.front() + vector_of(direction);
  const auto tail = grid.links.end() - 1;
  return !on_board(cell) || std::find(grid.links.begin(), tail, cell) != tail;
}

}  // namespace

Grid make_grid(std::uint64_t seed, const Rules& rules) {
  Grid grid{.random = Random{seed}, .links = {{Grid::columns / 2.0, Grid::rows / 2.0}}};
  if (rules.common_food > 0) grid.food = find_free_cell(grid);
  return grid;
}

Direction crowd_turn(const TeamTally& team, Direction heading) {
  const auto half_votes = [&](Direction way) { return 2 * team[way] + team[turned(way, -1)] + team[turned(way, 1)]; };
  const Direction left = turned(heading, -2);
  const Direction right = turned(heading, 2);
  if (half_votes(left) > std::max(half_votes(heading), half_votes(right))) return left;
  if (half_votes(right) > std::max(half_votes(heading), half_votes(left))) return right;
  return heading;
}

void move(Grid& grid, Direction turn, const Rules& rules) {
  if (turn != turned(grid.heading, 4)) grid.heading = turn;
  if (is_blocked(grid, grid.heading)) {
    if (rules.deadly) {
      grid.alive = false;
      return;
    }
    // In practice the snake runs along the wall instead.
    grid.heading = turned(grid.heading, is_blocked(grid, turned(grid.heading, 2)) ? -2 : 2);
  }

  grid.links.push_front(grid.links.front() + vector_of(grid.heading));
  if (grid.links.front() == grid.food) {
    grid.food = find_free_cell(grid);
  } else {
    grid.links.pop_back();
  }
}

void step(Grid& grid, const Tally& tally, const Rules& rules) {
  const int move_time = rules.move_ms * ticks_per_second;
  for (grid.waited += 1000; grid.waited >= move_time && !is_finished(grid); grid.waited -= move_time) {
    move(grid, crowd_turn(tally.teams[0], grid.heading), rules);
  }
}

bool is_finished(const Grid& grid) { return !grid.alive || grid.links.size() == Grid::cell_count; }

void describe(const Grid& grid, const Rules& rules, World& world) {
  world.field = {Grid::columns, Grid::rows};
  world.snakes.push_back({.score = static_cast<int>(grid.links.size()) - 1,
                          .alive = grid.alive,
                          .velocity = vector_of(grid.heading) * (1000.0 / rules.move_ms),
                          .links = {grid.links.begin(), grid.links.end()}});
  if (grid.food) world.food.push_back({.at = *grid.food});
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
