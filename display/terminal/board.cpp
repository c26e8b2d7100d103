#include "display/terminal/board.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "display/words.hpp"
#include "shared/game/teams.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake::display {
namespace {

constexpr std::u32string_view arrows = U"↑↗→↘↓↙←↖";
constexpr int columns_before_count = 2;  // a space and an arrow

// A character is about twice as tall as it is wide.
Area fit(Area room, bool grid) {
  const int most_columns = std::max(room.columns - 2, 1);
  const int most_rows = std::max(room.rows - 2, 1);
  int rows = std::clamp(most_columns * 9 / 32, 1, most_rows);
  if (grid && rows > Grid::rows) rows -= rows % Grid::rows;
  const int columns = std::min(rows * 32 / 9, most_columns);
  return {room.left + (room.columns - columns) / 2, room.top + 1, columns, rows};
}

void write_border(Sheet& sheet, Area area, Ink ink) {
  const int right = area.left + area.columns;
  const int bottom = area.top + area.rows;
  for (int column = area.left; column < right; ++column) {
    for (const int row : {area.top - 1, bottom}) sheet.put(column, row, U'─', ink);
  }
  for (int row = area.top; row < bottom; ++row) {
    for (const int column : {area.left - 1, right}) sheet.put(column, row, U'│', ink);
  }
  sheet.put(area.left - 1, area.top - 1, U'┌', ink);
  sheet.put(right, area.top - 1, U'┐', ink);
  sheet.put(area.left - 1, bottom, U'└', ink);
  sheet.put(right, bottom, U'┘', ink);
}

void write_grid(Sheet& sheet, Area area, const World& world) {
  const Cells cells = cells_of(world);
  const Ink skin = !world.snakes.empty() && world.snakes.front().alive ? Ink::lime : Ink::alarm;
  const auto paint = [&](int column, int row, Cell cell) {
    const int left = column * area.columns / Grid::columns;
    const int top = row * area.rows / Grid::rows;
    const char32_t letter = cell == Cell::head ? '@' : cell == Cell::body ? U'█' : '*';
    for (int y = top; y < std::max((row + 1) * area.rows / Grid::rows, top + 1); ++y) {
      for (int x = left; x < std::max((column + 1) * area.columns / Grid::columns, left + 1); ++x) {
        sheet.put(area.left + x, area.top + y, letter, cell == Cell::food ? Ink::plain : skin);
      }
    }
  };
  // Where cells share a character, the head and the food must win.
  for (const Cell cell : {Cell::body, Cell::food, Cell::head}) {
    for (int index = 0; index < static_cast<int>(Grid::cell_count); ++index) {
      const int column = index % Grid::columns;
      const int row = index / Grid::columns;
      if (cells[row][column] == cell) paint(column, row, cell);
    }
  }
}

void write_field(Sheet& sheet, Area area, const Scene& scene) {
  const World& world = scene.world;
  const auto put = [&](Vec2 at, char32_t letter, Ink ink) {
    if (at.x < 0 || at.y < 0 || at.x >= world.field.x || at.y >= world.field.y) return;
    sheet.put(area.left + static_cast<int>(at.x / world.field.x * area.columns),
              area.top + static_cast<int>(at.y / world.field.y * area.rows), letter, ink);
  };
  const auto put_ring = [&](Vec2 centre, double radius, int count, char32_t letter, Ink ink) {
    for (int step = 0; step < count; ++step) {
      const double angle = 2 * std::numbers::pi * step / count;
      put(centre + Vec2{std::cos(angle), std::sin(angle)} * radius, letter, ink);
    }
  };
  for (const World::Food& food : world.food) put_ring(food.at, food.reach, 24, U'·', Ink::quiet);
  for (const World::Food& food : world.food) {
    put(food.at, food.team ? look_of(*food.team).emblem : '*', food.team ? ink_of(world, *food.team) : Ink::plain);
  }
  for (const World::Snake& snake : world.snakes) {
    if (snake.links.empty()) continue;
    const Ink skin = snake.alive ? ink_of(world, snake.team) : Ink::alarm;
    const TeamTally& votes = scene.tally.teams[snake.team];
    if (votes.action > 0)
      put_ring(snake.links.front(), 110, 3 + std::min(9 * votes.action / std::max(votes.players, 1), 9), '+', skin);
    for (std::size_t index = 1; index < snake.links.size(); ++index) {
      for (const double share : {0.5, 1.0})
        put(between(snake.links[index - 1], snake.links[index], share), look_of(snake.team).terminal.link, skin);
    }
    put(snake.links.front(), '@', skin);
  }
}

// A count that is cut off reads as a smaller one, so the smallest are left out whole.
TeamTally largest_that_fit(TeamTally tally, int columns) {
  std::array<std::size_t, all_directions.size()> ways{};
  std::iota(ways.begin(), ways.end(), 0);
  std::stable_sort(ways.begin(), ways.end(), [&](auto a, auto b) { return tally.votes[a] > tally.votes[b]; });
  for (const std::size_t way : ways) {
    columns -= columns_before_count + static_cast<int>(with_commas(tally.votes[way]).size());
    if (columns < 0) tally.votes[way] = 0;
  }
  return tally;
}

void write_team_votes(Sheet& sheet, Area line, const Scene& scene, int team) {
  const Ink ink = ink_of(scene.world, team);
  int column = sheet.write(line.left, line.top, scene.world.has_teams() ? look_of(team).name : "Votes", ink);
  const TeamTally votes = largest_that_fit(scene.tally.teams[team], line.left + line.columns - column);
  for (std::size_t way = 0; way < all_directions.size(); ++way) {
    if (votes.votes[way] == 0) continue;
    sheet.put(column + 1, line.top, arrows[way], ink);
    column = sheet.write(column + columns_before_count, line.top, with_commas(votes.votes[way]));
  }
}

// A row for each of many teams would leave too little of the field.
int teams_per_row(const World& world) { return world.snakes.size() > 3 ? 2 : 1; }

}  // namespace

Ink ink_of(const World& world, int team) { return world.has_teams() ? team_ink(team) : Ink::lime; }

Area write_board(Sheet& sheet, Area room, const Scene& scene) {
  const bool grid = scene.world.cells;
  const Area area = fit(room, grid);
  write_border(sheet, area, in_last_seconds(scene.world) ? Ink::alarm : Ink::quiet);
  if (grid) {
    write_grid(sheet, area, scene.world);
  } else {
    write_field(sheet, area, scene);
  }
  return area;
}

void write_votes(Sheet& sheet, Area area, const Scene& scene) {
  const int per_row = teams_per_row(scene.world);
  const int step = area.columns / per_row;
  const int gap = per_row > 1 ? 1 : 0;
  for (int team = 0; team < std::ssize(scene.world.snakes); ++team) {
    write_team_votes(sheet, {area.left + team % per_row * step, area.top + team / per_row, step - gap, 1}, scene, team);
  }
}

int rows_of_votes(const World& world) {
  const int per_row = teams_per_row(world);
  return (static_cast<int>(world.snakes.size()) + per_row - 1) / per_row;
}

}  // namespace crowdsnake::display
