#include "display/terminal/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "display/terminal/board.hpp"
#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

void write_keys(Sheet& sheet, Scene::Kind kind) {
  int column = 1;
  for (const KeyHelp& help : keys_for(kind)) {
    if (!help.in_lobby || help.window_only) continue;
    column = sheet.write(column, sheet.rows() - 1, help.key) + 1;
    column = sheet.write(column, sheet.rows() - 1, help.meaning, Ink::quiet) + 2;
  }
}

// Returns the columns that it took. A code that does not fit whole is left out.
int write_qr(Sheet& sheet, const Scene& scene, int column, int row) {
  const std::vector<std::string> lines = half_block_lines(scene.qr);
  const int width = static_cast<int>(scene.qr.size());
  if (!scene.shows_qr() || row + std::ssize(lines) > sheet.rows() - 1 || column + width > sheet.columns()) return 0;
  for (const std::string& line : lines) sheet.write(column, row++, line, Ink::qr);
  return width;
}

std::string state_of(const Scene& scene) {
  return players_text(scene.tally.players()) + (scene.locked ? " · locked (L unlocks)" : "");
}

void write_lobby(Sheet& sheet, const Scene& scene) {
  const int qr_width = write_qr(sheet, scene, 1, 2);
  const int left = qr_width + 3;
  const int title_end = sheet.write(1, 0, "Crowdsnake", Ink::lime);
  sheet.write(title_end + 2, 0, scene.join_hidden ? "The code is hidden; C shows it" : scene.join_url);
  const bool lacks_room = qr_width == 0 && !scene.join_hidden;
  const int notice_end = sheet.write(1, 1, lacks_room ? "Enlarge the terminal to see the QR code. " : "", Ink::sun);
  sheet.write(std::max(left, notice_end), 1, waiting_line(scene), Ink::sun);
  sheet.write(left, 2, state_of(scene));
  sheet.write(left, 3, settings_text(scene.world), Ink::lime);
  sheet.write(left, 4, aim_of(scene.world.mode), Ink::quiet);

  const std::vector<std::string_view> lines = advice(scene);
  int row = 6;
  for (const std::string_view line : lines)
    sheet.write(left, row++, line, line == lines.front() ? Ink::sun : Ink::plain);
  if (lines.empty()) {
    const int teams = team_count(scene.world.mode);
    const Area area = write_board(sheet, {left, 5, sheet.columns() - left, sheet.rows() - 6 - teams}, scene);
    for (int team = 0; team < teams; ++team)
      write_votes(sheet, {left, area.top + area.rows + 1 + team, sheet.columns() - left, 1}, scene, team);
  }
  write_keys(sheet, scene.kind);
}

void write_results(Sheet& sheet, Area area, const Scene& scene, const Summary& summary) {
  for (int row = area.top; row < area.top + area.rows; ++row)
    sheet.write(area.left, row, std::string(area.columns, ' '));
  const Result& result = summary.result;
  int row = area.middle_row() - 5;
  const auto line = [&](std::string_view text, Ink ink) {
    sheet.write_centred(area.middle_column(), row++, text, ink);
  };
  line(headline(scene), Ink::plain);
  ++row;
  for (int team = 0; team < std::ssize(result.scores); ++team) {
    line(fmt::format("{} {}", result.mode == Mode::teams ? team_name(team) : "Score", result.scores[team]),
         ink_of(result.mode, team));
  }
  if (scene.kind != Scene::Kind::replay) line(best_text(summary), Ink::plain);
  ++row;

  const auto& samples = summary.agreement.samples();
  const int width = std::min(static_cast<int>(samples.size()), area.columns - 2);
  for (int team = 0; team < team_count(result.mode) && width > 1; ++team) {
    const std::string whose = result.mode == Mode::teams ? fmt::format(" of {}", team_name(team)) : "";
    line(fmt::format("Agreement{}: {:.0f}%", whose, summary.agreement.mean(team) * 100), ink_of(result.mode, team));
    for (int column = 0; column < width; ++column) {
      const double agreement = samples[column * samples.size() / width][team];
      sheet.put(area.middle_column() - width / 2 + column, row,
                U"▁▂▃▄▅▆▇█"[std::min(static_cast<int>(agreement * 8), 7)], ink_of(result.mode, team));
    }
    ++row;
  }
  sheet.write_centred(area.middle_column(), area.top + area.rows - 1, subline(scene), Ink::quiet);
}

void write_round(Sheet& sheet, const Scene& scene) {
  const World& world = scene.world;
  int column = 1;
  for (const World::Snake& snake : world.snakes) {
    const std::string name =
        world.mode == Mode::teams ? fmt::format("{} {}", snake.team == 0 ? "●" : "◆", team_name(snake.team)) : "Score";
    column = sheet.write(column, 0, fmt::format("{} {}", name, snake.score), ink_of(world.mode, snake.team)) + 3;
  }
  column = sheet.write(column, 0, clock_text(world), scene.in_last_seconds() ? Ink::alarm : Ink::plain) + 3;
  if (scene.kind == Scene::Kind::live) column = sheet.write(column, 0, state_of(scene), Ink::quiet) + 3;
  if (scene.shows_qr()) sheet.write(column, 0, address_text(scene), Ink::quiet);

  // The QR code stays where it leaves the field a fair size.
  const int spare = sheet.columns() - static_cast<int>(scene.qr.size()) - 1;
  const bool has_qr = spare >= 80 && write_qr(sheet, scene, spare, 1) > 0;
  const int teams = team_count(world.mode);
  const int votes_row = sheet.rows() - 1 - teams;
  const Area area = write_board(sheet, {0, 1, has_qr ? spare : sheet.columns(), votes_row - 1}, scene);
  if (scene.kind != Scene::Kind::daily) {
    for (int team = 0; team < teams; ++team)
      write_votes(sheet, {1, votes_row + team, has_qr ? spare - 1 : sheet.columns() - 1, 1}, scene, team);
  }
  sheet.write(area.left + 1, area.top - 1, waiting_line(scene), Ink::sun);
  sheet.write(area.left + 1, area.top + area.rows, scene.caption);
  write_keys(sheet, scene.kind);

  if (world.phase == Phase::results && scene.summary) return write_results(sheet, area, scene, *scene.summary);
  if (const std::string text = headline(scene); !text.empty()) {
    sheet.write_centred(area.middle_column(), area.top + area.rows / 4, " " + text + " ");
    sheet.write_centred(area.middle_column(), area.top + area.rows / 4 + 1, " " + subline(scene) + " ", Ink::quiet);
  }
}

void write_help(Sheet& sheet, Scene::Kind kind) {
  int row = 1;
  for (const KeyHelp& help : keys_for(kind)) {
    if (help.window_only) continue;
    sheet.write(3, row, help.key, Ink::lime);
    sheet.write(18, row++, help.meaning);
  }
}

}  // namespace

Sheet lay_out(const Scene& scene, int columns, int rows) {
  Sheet sheet{columns, rows};
  if (scene.help) {
    write_help(sheet, scene.kind);
  } else if (scene.world.phase == Phase::lobby && scene.kind == Scene::Kind::live && scene.connected) {
    write_lobby(sheet, scene);
  } else {
    write_round(sheet, scene);
  }
  return sheet;
}

}  // namespace crowdsnake::display
