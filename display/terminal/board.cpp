#include "display/terminal/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "display/terminal/field.hpp"
#include "display/words.hpp"
#include "shared/game/teams.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake::display {
namespace {

constexpr std::u32string_view arrows = U"↑↗→↘↓↙←↖";
constexpr int columns_before_count = 2;  // a space and an arrow

std::string bar_text(double share) {
  constexpr int steps = 5;
  std::string bar;
  for (int step = 1; step <= steps; ++step) bar += share * steps >= step ? "■" : "□";
  return bar;
}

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

void fill_cell(Sheet& sheet, Area area, int column, int row, char32_t letter, Ink ink) {
  const int left = column * area.columns / Grid::columns;
  const int top = row * area.rows / Grid::rows;
  for (int y = top; y < std::max((row + 1) * area.rows / Grid::rows, top + 1); ++y) {
    for (int x = left; x < std::max((column + 1) * area.columns / Grid::columns, left + 1); ++x) {
      sheet.put(area.left + x, area.top + y, letter, ink);
    }
  }
}

bool is_in_reach(const World& world, int column, int row) {
  const Vec2 at{static_cast<double>(column), static_cast<double>(row)};
  return std::ranges::any_of(world.food, [at](const World::Food& food) { return within(at, food.at, food.reach); });
}

void write_grid(Sheet& sheet, Area area, const World& world) {
  const Cells cells = cells_of(world);
  const Ink skin = !world.snakes.empty() && world.snakes.front().alive ? Ink::lime : Ink::alarm;
  const auto fill_all = [&](Cell kind, char32_t letter, Ink ink) {
    for (int index = 0; index < Grid::columns * Grid::rows; ++index) {
      const int column = index % Grid::columns;
      const int row = index / Grid::columns;
      const bool is_shown = kind != Cell::empty || is_in_reach(world, column, row);
      if (cells[row][column] == kind && is_shown) fill_cell(sheet, area, column, row, letter, ink);
    }
  };
  // Where cells share a character, the head and the food must win.
  fill_all(Cell::empty, U'·', Ink::quiet);
  fill_all(Cell::body, U'█', skin);
  fill_all(Cell::food, '*', Ink::plain);
  fill_all(Cell::head, '@', skin);
}

// In the other half of the board, clear of the head.
void write_peril(Sheet& sheet, const Catalogue& words, Area area, const World& world, const World::Snake& snake) {
  if (snake.links.empty() || !must_turn(world, snake)) return;
  const int row = area.top + area.rows * (snake.links.front().y < world.field.y / 2 ? 3 : 1) / 4;
  sheet.write_centred(area.middle_column(), row,
                      fmt::format(" {} {} ", words.text("field.turn"), bar_text(snake.peril)), Ink::alarm);
}

// A count that is cut off reads as a smaller one, so the smallest are left out whole.
TeamTally largest_that_fit(const Catalogue& words, TeamTally tally, int columns) {
  std::array<std::size_t, all_directions.size()> ways{};
  std::iota(ways.begin(), ways.end(), 0);
  std::ranges::stable_sort(ways, [&](auto a, auto b) { return tally.votes[a] > tally.votes[b]; });
  for (const std::size_t way : ways) {
    columns -= columns_before_count + static_cast<int>(words.number(tally.votes[way]).size());
    if (columns < 0) tally.votes[way] = 0;
  }
  return tally;
}

// Always as wide, so that the votes beside it stand still.
std::string meter_text(const Catalogue& words, const Dash& dash) {
  const double progress = is_ready(dash) ? dash.cheer : dash.charge;
  return fmt::format(" {:<6} {}", dash_call(words, dash), bar_text(dash.on ? 1 : progress));
}

void write_team_votes(Sheet& sheet, const Catalogue& words, Area line, const Scene& scene, int team) {
  const Ink ink = ink_of(scene.world, team);
  const std::string label = scene.world.has_teams() ? score_label(words, scene.world, team) : "Votes";
  int column = sheet.write(line.left, line.top, label, ink);
  if (const std::optional<Dash>& dash = scene.world.snakes[team].dash) {
    column =
        sheet.write(column, line.top, meter_text(words, *dash), dash_call(words, *dash).empty() ? Ink::quiet : ink);
  }
  const TeamTally votes = largest_that_fit(words, scene.tally.teams[team], line.left + line.columns - column);
  for (std::size_t way = 0; way < all_directions.size(); ++way) {
    if (votes.votes[way] == 0) continue;
    sheet.put(column + 1, line.top, arrows[way], ink);
    column = sheet.write(column + columns_before_count, line.top, words.number(votes.votes[way]));
  }
}

// A row for each of many teams would leave too little of the field.
int teams_per_row(const World& world) { return world.team_count() > 3 ? 2 : 1; }

}  // namespace

Ink ink_of(const World& world, int team) { return world.has_teams() ? team_ink(team) : Ink::lime; }

Ink ink_of_snake(const World& world, int team) { return is_machine(world, team) ? Ink::plain : ink_of(world, team); }

std::string stars_text(int earned) {
  std::string text;
  for (int star = 0; star < most_stars; ++star) text += star < earned ? "★" : "☆";
  return text;
}

Area write_board(Sheet& sheet, const Catalogue& words, Area room, const Scene& scene) {
  const bool grid = scene.world.cells;
  const Area area = fit(room, grid);
  write_border(sheet, area, in_last_seconds(scene.world) ? Ink::alarm : Ink::quiet);
  if (grid) {
    write_grid(sheet, area, scene.world);
  } else {
    write_field(sheet, words, area, scene);
  }
  for (const World::Snake& snake : scene.world.snakes) write_peril(sheet, words, area, scene.world, snake);
  return area;
}

void write_votes(Sheet& sheet, const Catalogue& words, Area area, const Scene& scene) {
  const int per_row = teams_per_row(scene.world);
  const int step = area.columns / per_row;
  const int gap = per_row > 1 ? 1 : 0;
  for (int team = 0; team < scene.world.team_count(); ++team) {
    write_team_votes(sheet, words, {area.left + team % per_row * step, area.top + team / per_row, step - gap, 1}, scene,
                     team);
  }
}

int rows_of_votes(const World& world) {
  const int per_row = teams_per_row(world);
  return (world.team_count() + per_row - 1) / per_row;
}

}  // namespace crowdsnake::display
