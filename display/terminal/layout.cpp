#include "display/terminal/layout.hpp"

#include <algorithm>

#include "display/key_help.hpp"
#include "display/terminal/board.hpp"
#include "display/terminal/cards.hpp"
#include "display/terminal/results.hpp"
#include "display/words.hpp"
#include "shared/game/stars.hpp"
#include "shared/game/teams.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake::display {
namespace {

void write_keys(Sheet& sheet, const Catalogue& words, const Scene& scene) {
  int column = 1;
  for (const KeyHelp& help : keys_for(words, scene)) {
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
  for (const std::string& line : lines) {
    sheet.write(column, row, line, Ink::qr);
    ++row;
  }
  return width;
}

std::string state_of(const Catalogue& words, const Scene& scene) {
  return players_text(words, scene.tally.players()) + (scene.locked ? " · locked (L unlocks)" : "");
}

void write_lobby(Sheet& sheet, const Catalogue& words, const Scene& scene) {
  const int qr_width = write_qr(sheet, scene, 1, 2);
  const int left = qr_width + 3;
  const int title_end = sheet.write(1, 0, "Crowdsnake", Ink::lime);
  sheet.write(title_end + 2, 0, scene.join_hidden ? "The code is hidden; C shows it" : scene.join_url);
  const bool lacks_room = qr_width == 0 && !scene.join_hidden;
  const int notice_end = sheet.write(1, 1, lacks_room ? "Enlarge the terminal to see the QR code. " : "", Ink::notice);
  sheet.write(std::max(left, notice_end), 1, waiting_line(words, scene), Ink::notice);
  sheet.write(left, 2, state_of(words, scene));
  sheet.write(left, 3, settings_text(words, scene.world), Ink::lime);
  sheet.write(left, 4, outlook(words, scene.world), Ink::quiet);

  const std::vector<std::string> lines = advice(words, scene);
  int row = 6;
  for (const std::string_view line : lines) {
    sheet.write(left, row, line, line == lines.front() ? Ink::notice : Ink::plain);
    ++row;
  }
  if (lines.empty()) {
    const int vote_rows = rows_of_votes(scene.world);
    const Area area = write_board(sheet, words, {left, 5, sheet.columns() - left, sheet.rows() - 6 - vote_rows}, scene);
    write_votes(sheet, words, {left, area.top + area.rows + 1, sheet.columns() - left, vote_rows}, scene);
  }
  write_keys(sheet, words, scene);
}

// Each team's code under its name. Where they do not all fit, the addresses that they hold.
void write_team_lobby(Sheet& sheet, const Catalogue& words, const Scene& scene) {
  const int title_end = sheet.write(1, 0, "Crowdsnake", Ink::lime);
  sheet.write(title_end + 2, 0, state_of(words, scene) + " · " + settings_text(words, scene.world));
  const int teams = scene.world.team_count();
  const int modules = static_cast<int>(scene.team_qrs.front().size());
  const int width = modules + 2;
  const int height = (modules + 1) / 2 + 1;
  const int columns = std::max(sheet.columns() / width, 1);
  const int rows = (teams + columns - 1) / columns;
  const bool all_fit = width <= sheet.columns() && 2 + rows * height < sheet.rows();
  sheet.write(1, 1, all_fit ? waiting_line(words, scene) : "Enlarge the terminal to see the QR codes.", Ink::notice);
  for (int team = 0; team < teams; ++team) {
    const int left = all_fit ? 1 + team % columns * width : 1;
    int row = all_fit ? 2 + team / columns * height : 3 + team;
    sheet.put(left, row, look_of(team).emblem, team_ink(team));
    sheet.write(left + 2, row, words.team(team), team_ink(team));
    sheet.write(left + 8, row, players_text(words, scene.tally.teams[team].players), Ink::quiet);
    if (!all_fit) {
      sheet.write(left + 24, row, team_url(scene.join_url, team));
      continue;
    }
    for (const std::string& line : half_block_lines(scene.team_qrs[team])) {
      ++row;
      sheet.write(left, row, line, Ink::qr);
    }
  }
  write_keys(sheet, words, scene);
}

// Returns the column after them.
int write_scores(Sheet& sheet, const Catalogue& words, const World& world) {
  // Of more teams only the emblems fit. The rows of votes have their names.
  const bool with_names = world.snakes.size() <= (world.names.empty() ? 3 : 2);
  int column = 1;
  for (const World::Snake& snake : world.snakes) {
    const Ink ink = ink_of_snake(world, snake.team);
    if (world.has_teams()) {
      sheet.put(column, 0, look_of(snake.team).emblem, ink);
      column += 2;
    }
    if (with_names) column = sheet.write(column, 0, score_label(words, world, snake.team), ink) + 1;
    column = sheet.write(column, 0, std::to_string(snake.score), ink) + (with_names ? 3 : 2);
  }
  if (world.level) column = sheet.write(column, 0, level_text(words, world), Ink::quiet) + 3;
  return column;
}

// Returns the column after it.
int write_goal(Sheet& sheet, int column, const World& world) {
  const std::span<const int> goal = shown_goal(world);
  if (goal.empty()) return column;
  const int stars = stars_of(world);
  column = sheet.write(column, 0, stars_text(stars), Ink::notice);
  if (stars < std::ssize(goal)) column = sheet.write(column, 0, " next at " + std::to_string(goal[stars]), Ink::notice);
  return column + 3;
}

void write_round(Sheet& sheet, const Catalogue& words, const Scene& scene) {
  const World& world = scene.world;
  int column = write_scores(sheet, words, world);
  column = write_goal(sheet, column, world);
  column = sheet.write(column, 0, clock_text(world), in_last_seconds(scene.world) ? Ink::alarm : Ink::plain) + 3;
  if (scene.kind == Scene::Kind::live) column = sheet.write(column, 0, state_of(words, scene), Ink::quiet) + 3;
  // An address that is cut off would lead nowhere.
  const std::string address = scene.shows_qr() ? address_text(scene) : "";
  if (column + std::ssize(address) <= sheet.columns()) sheet.write(column, 0, address, Ink::quiet);

  // The QR code stays where it leaves the field a fair size.
  const int spare = sheet.columns() - static_cast<int>(scene.qr.size()) - 1;
  const bool has_qr = spare >= 80 && write_qr(sheet, scene, spare, 1) > 0;
  const int vote_rows = rows_of_votes(world);
  const int votes_top = sheet.rows() - 1 - vote_rows;
  const int columns = has_qr ? spare : sheet.columns();
  const Area area = write_board(sheet, words, {0, 1, columns, votes_top - 1}, scene);
  if (scene.kind != Scene::Kind::daily) write_votes(sheet, words, {1, votes_top, columns - 1, vote_rows}, scene);
  sheet.write(area.left + 1, area.top - 1, waiting_line(words, scene), Ink::notice);
  sheet.write(area.left + 1, area.top + area.rows,
              world.match ? " " + match_name(words, *world.match) + " · " + round_text(words, *world.match) + " "
                          : caption_text(words, scene));
  write_keys(sheet, words, scene);

  if (world.phase == Phase::results) {
    // Honours need the rows of the votes too.
    const Area whole{0, 1, columns, sheet.rows() - 2};
    return write_results(sheet, words, world.honours ? whole : area, scene);
  }
  if (const std::string text = headline(words, scene); !text.empty()) {
    sheet.write_centred(area.middle_column(), area.top + area.rows / 4, " " + text + " ");
    sheet.write_centred(area.middle_column(), area.top + area.rows / 4 + 1, " " + subline(words, scene) + " ",
                        Ink::quiet);
  }
  if (const std::string text = twists_text(words, world); world.phase == Phase::countdown && !text.empty()) {
    sheet.write_centred(area.middle_column(), area.top + area.rows / 4 + 2, " " + text + " ", Ink::notice);
  }
}

void write_question(Sheet& sheet, const Catalogue& words, const Scene& scene) {
  const std::vector<std::string> lines = question(words, scene);
  int row = std::max(sheet.rows() / 2 - static_cast<int>(lines.size()), 0);
  for (const std::string& line : lines) {
    sheet.write_centred(sheet.columns() / 2, row, line, line == lines.front() ? Ink::notice : Ink::plain);
    row += 2;
  }
}

void write_help(Sheet& sheet, const Catalogue& words, const Scene& scene) {
  int row = 1;
  for (const KeyHelp& help : keys_for(words, scene)) {
    if (help.window_only) continue;
    sheet.write(3, row, help.key, Ink::lime);
    sheet.write(18, row, help.meaning);
    ++row;
  }
}

}  // namespace

Sheet lay_out(const Catalogue& words, const Scene& scene, int columns, int rows) {
  Sheet sheet{columns, rows};
  if (scene.proposed_match) {
    write_question(sheet, words, scene);
  } else if (scene.help) {
    write_help(sheet, words, scene);
  } else if (scene.world.match && scene.world.card()) {
    write_card(sheet, words, scene, *scene.world.match);
    write_keys(sheet, words, scene);
  } else if (scene.world.phase == Phase::lobby && scene.shows_team_qrs() && scene.connected) {
    write_team_lobby(sheet, words, scene);
  } else if (scene.world.phase == Phase::lobby && scene.kind == Scene::Kind::live && scene.connected) {
    write_lobby(sheet, words, scene);
  } else {
    write_round(sheet, words, scene);
  }
  return sheet;
}

}  // namespace crowdsnake::display
