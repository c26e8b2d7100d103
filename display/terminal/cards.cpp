#include "display/terminal/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "display/words.hpp"
#include "shared/base/text.hpp"
#include "shared/game/teams.hpp"

namespace crowdsnake::display {
namespace {

// Names come from the server, which may be someone else's.
constexpr std::size_t longest_honour = 30;

// Centred, on as many rows as it needs. Returns the row after them.
int write_sentence(Sheet& sheet, int row, std::string_view text) {
  const auto width = static_cast<std::size_t>(std::max(sheet.columns() - 2, 1));
  while (!text.empty()) {
    const std::size_t end = text.size() <= width ? text.size() : std::min(text.rfind(' ', width), text.size());
    sheet.write_centred(sheet.columns() / 2, row, text.substr(0, end));
    text = trimmed(text.substr(end));
    ++row;
  }
  return row;
}

// Returns the row after it.
int write_table(Sheet& sheet, const Catalogue& words, int row, const MatchState& match) {
  constexpr int longest_bar = 24;
  constexpr int table_columns = 50;
  const std::int64_t top = std::max(std::ranges::max(match.points), 1);
  const int left = std::max((sheet.columns() - table_columns) / 2, 0);
  for (const int team : teams_by_place(match)) {
    const Ink ink = team_ink(team);
    sheet.write(left, row, std::to_string(match.places[team]), Ink::quiet);
    sheet.put(left + 3, row, look_of(team).emblem, ink);
    const std::string entry = fmt::format("{:<5}{:>6} {:<7}", words.team(team), words.number(match.points[team]),
                                          gain_text(words, match, team));
    const int column = sheet.write(left + 5, row, entry, ink);
    const std::int64_t bar = std::int64_t{match.points[team]} * longest_bar / top;
    for (int cell = 0; cell < bar; ++cell) sheet.put(column + cell, row, U'■', ink);
    ++row;
  }
  return row;
}

}  // namespace

void write_card(Sheet& sheet, const Catalogue& words, const Scene& scene, const MatchState& match) {
  const int middle = sheet.columns() / 2;
  const int column = sheet.write(1, 0, match_name(words, match) + " · " + round_text(words, match), Ink::lime);
  if (scene.shows_qr()) sheet.write(column + 3, 0, address_text(scene), Ink::quiet);

  int row = std::max(sheet.rows() / 2 - 9, 2);
  sheet.write_centred(middle, row, words.say(match.title), match.winner ? team_ink(*match.winner) : Ink::lime);
  row += 2;
  if (match.card == Card::title) {
    row = write_sentence(sheet, row, words.say(match.text));
    sheet.write_centred(middle, row, twists_text(words, scene.world), Ink::notice);
    sheet.write_centred(middle, row + 1, words.say(match.stake), Ink::notice);
    row += 3;
  }
  if (match.card != Card::title || match.worth > 0) row = write_table(sheet, words, row, match);
  write_honours(sheet, words, middle, row + 1, scene.world);
  sheet.write_centred(middle, sheet.rows() - 3,
                      scene.connected ? step_text(words, scene.world) : words.text("screen.trouble.lost"), Ink::quiet);
}

void write_honours(Sheet& sheet, const Catalogue& words, int middle, int top, const World& world) {
  if (!world.honours) return;
  std::string names;
  for (const Honours::Best& best : world.honours->best) {
    names += fmt::format("{}{}: {}", names.empty() ? "" : " · ", printable(player_label(words, best), longest_honour),
                         best.points);
  }
  sheet.write_centred(middle, top, names);
  int row = top + 1;
  for (const Honours::Award& award : world.honours->awards) {
    const std::string text = printable(words.text("setup.award." + award.award), longest_honour) + ": " +
                             printable(player_label(words, award), longest_honour);
    sheet.write_centred(middle, row, text, ink_of(world, award.team));
    ++row;
  }
}

int rows_of_honours(const World& world) {
  return world.honours ? 1 + static_cast<int>(world.honours->awards.size()) : 0;
}

}  // namespace crowdsnake::display
