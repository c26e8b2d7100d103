#include "server/cluster/note.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/net/room_url.hpp"

namespace crowdsnake::server::cluster {
namespace {

constexpr std::string_view main_room = "main";

std::optional<std::uint64_t> take_number(std::string_view& text) {
  return parse_number<std::uint64_t>(take_until(' ', text));
}

}  // namespace

std::string write_note(const Note& note) {
  return fmt::format("{} {} {} {}\n{}", name_of(note.kind), note.sender, note.room.empty() ? main_room : note.room,
                     fmt::join(note.numbers, " "), note.body);
}

std::optional<Note> read_note(std::string_view text) {
  std::string_view head = take_until('\n', text);
  const auto kind = named<Note::Kind>(take_until(' ', head));
  const auto sender = take_number(head);
  const std::string_view room = take_until(' ', head);
  const auto code = room == main_room ? std::optional<std::string>{""} : parse_room_code(room);
  if (!kind || !sender || !code) return std::nullopt;

  Note note{.kind = *kind, .sender = *sender, .room = *code, .body = std::string{text}};
  note.numbers.reserve(24);
  while (!head.empty()) {
    const auto number = take_number(head);
    if (!number) return std::nullopt;
    note.numbers.push_back(*number);
  }
  return note;
}

void append_tally(const Tally& tally, std::vector<std::uint64_t>& numbers) {
  numbers.push_back(tally.team_count);
  for (const TeamTally& team : tally.teams) {
    numbers.push_back(team.players);
    numbers.push_back(team.action);
    numbers.insert(numbers.end(), team.votes.begin(), team.votes.end());
  }
}

Tally tally_in(const Note& note, std::size_t first) {
  constexpr std::uint64_t most = 10'000'000;
  const auto next = [&] { return static_cast<int>(std::min(note.number(first++), most)); };
  Tally tally{.team_count = std::clamp(next(), 1, max_teams)};
  for (TeamTally& team : tally.teams) {
    team.players = next();
    team.action = next();
    for (int& count : team.votes) count = next();
  }
  return tally;
}

}  // namespace crowdsnake::server::cluster
