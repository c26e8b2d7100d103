#include "display/terminal/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "display/terminal/cards.hpp"
#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

// A bar for each column, by the agreement at that time.
void write_plot(Sheet& sheet, Area line, const std::vector<int>& samples, Ink ink) {
  constexpr std::u32string_view bars = U"▁▂▃▄▅▆▇█";
  for (int column = 0; column < line.columns; ++column) {
    const std::size_t percent = samples[column * samples.size() / line.columns];
    sheet.put(line.left + column, line.top, bars[std::min(percent * bars.size() / 100, bars.size() - 1)], ink);
  }
}

// The hints on a line of angles, with the food above its middle and their mean below.
void write_hint_lesson(Sheet& sheet, const Catalogue& words, Area area, const Hints& hints) {
  const int middle = area.middle_column();
  const int half_width = std::min(30, area.columns / 2 - 1);
  const auto column_of = [&](int degrees) {
    return middle + static_cast<int>(std::lround(degrees * half_width / 180.0));
  };
  sheet.write(middle, area.top, "* " + words.text("screen.food"));
  for (int column = -half_width; column <= half_width; ++column)
    sheet.put(middle + column, area.top + 1, U'·', Ink::quiet);
  for (const int error : hints.errors) sheet.put(column_of(error), area.top + 1, U'↑', Ink::quiet);
  sheet.write(column_of(hints.mean), area.top + 2, "▲ Mean", Ink::lime);
  sheet.write_centred(middle, area.top + 3, one_hint_text(words, hints));
  sheet.write_centred(middle, area.top + 4, mean_hint_text(words, hints), Ink::lime);
}

// The scores of one or two teams, and below them each one's agreement.
void write_few(Sheet& sheet, const Catalogue& words, Area area, const World& world, const Summary& summary) {
  int row = area.top;
  const auto write_line = [&](std::string_view text, Ink ink) {
    sheet.write_centred(area.middle_column(), row, text, ink);
    ++row;
  };
  for (const World::Snake& snake : world.snakes) {
    write_line(fmt::format("{} {}", score_label(words, world, snake.team), snake.score),
               ink_of_snake(world, snake.team));
  }
  if (const std::optional<int> stars = earned_stars(world)) write_line(stars_text(*stars), Ink::notice);
  if (summary.best) write_line(best_text(words, summary), Ink::plain);
  ++row;

  if (const std::optional<Hints> hints = hints_to_show(world)) {
    return write_hint_lesson(sheet, words, {area.left, row, area.columns, area.rows}, *hints);
  }
  if (!summary.has_plot()) return;
  for (int team = 0; team < std::ssize(summary.agreement); ++team) {
    const Summary::Agreement& agreement = summary.agreement[team];
    const std::string whose = world.has_teams() ? fmt::format(" of {}", score_label(words, world, team)) : "";
    write_line(fmt::format("Agreement{}: {}%", whose, agreement.mean), ink_of(world, team));
    const int width = std::min(static_cast<int>(agreement.samples.size()), area.columns - 2);
    write_plot(sheet, {area.middle_column() - width / 2, row, width, 1}, agreement.samples, ink_of(world, team));
    ++row;
  }
}

int widest_label_of(const Catalogue& words, const World& world) {
  int widest = 5;
  for (const World::Snake& snake : world.snakes)
    widest = std::max(widest, columns_of(score_label(words, world, snake.team)));
  return widest;
}

// A table with a row for each team.
void write_many(Sheet& sheet, const Catalogue& words, Area area, const World& world, const Summary& summary) {
  constexpr int columns_beside_names = 43;
  const int name_columns = widest_label_of(words, world);
  const int width = std::min(name_columns + columns_beside_names, area.columns - 2);
  const int left = area.middle_column() - width / 2;
  int row = area.top;
  sheet.write(left + name_columns, row, summary.has_plot() ? "Score  Agreement" : "Score", Ink::quiet);
  for (const World::Snake& snake : world.snakes) {
    ++row;
    const Ink ink = ink_of(world, snake.team);
    sheet.write(left, row, score_label(words, world, snake.team), ink);
    int column = sheet.write(left + name_columns, row, fmt::format("{:>5}", snake.score), ink);
    if (!summary.has_plot() || snake.team >= std::ssize(summary.agreement)) continue;
    const Summary::Agreement& agreement = summary.agreement[snake.team];
    column = sheet.write(column, row, fmt::format("{:>5}% ", agreement.mean), ink);
    write_plot(sheet, {column, row, left + width - column, 1}, agreement.samples, ink);
  }
  sheet.write_centred(area.middle_column(), row + 1, best_text(words, summary));
}

}  // namespace

void write_results(Sheet& sheet, const Catalogue& words, Area area, const Scene& scene) {
  const World& world = scene.world;
  for (int row = area.top; row < area.top + area.rows; ++row)
    sheet.write(area.left, row, std::string(area.columns, ' '));

  const bool many = world.snakes.size() > 2;
  const int honour_rows = rows_of_honours(world);
  const int top = std::max(area.middle_row() - (many || hints_to_show(world) ? 7 : 5) - honour_rows, area.top);
  sheet.write_centred(area.middle_column(), top, headline(words, scene));
  const auto write_scores = many ? write_many : write_few;
  write_scores(sheet, words, {area.left, top + 2, area.columns, area.rows}, world, world.summary.value_or(Summary{}));
  write_honours(sheet, words, area.middle_column(), area.top + area.rows - 1 - honour_rows, world);
  sheet.write_centred(area.middle_column(), area.top + area.rows - 1, subline(words, scene), Ink::quiet);
}

}  // namespace crowdsnake::display
