#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "shared/base/names.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake::server::cluster {

// What servers send each other: a line `KIND SENDER ROOM NUMBER…`, and then perhaps a message of the protocol.
// Counts are plain numbers, because the display's server reads thousands of them a second.
struct Note {
  enum class Kind : std::uint8_t {
    counts,    // to the display's server: sequence number, then a tally's numbers
    details,   // to the display's server: a `room`
    host,      // from the display's server: since when (0 once it has left), teams, servers, door digest; a `room`
    total,     // from the display's server: a tally's numbers
    world,     // from the display's server: a `world`
    teams,     // from the display's server: count, balance
    command,   // a `command`
    returned,  // for each player: id, time, whether displaces
    held,      // to the server that a player moved to: for each, id and buttons
    door_ask,  // for the whole door
    door,      // a `door` to merge
    leased,    // the highest block of client numbers
  };

  Kind kind = Kind::counts;
  std::uint64_t sender = 0;
  std::string room{};
  std::vector<std::uint64_t> numbers{};
  std::string body{};

  std::uint64_t number(std::size_t index) const { return index < numbers.size() ? numbers[index] : 0; }
  bool operator==(const Note&) const = default;
};

constexpr auto names_of(Note::Kind /*tag*/) {
  return std::to_array<std::string_view>({"counts", "details", "host", "total", "world", "teams", "command", "returned",
                                          "held", "door_ask", "door", "leased"});
}

std::string write_note(const Note& note);
std::optional<Note> read_note(std::string_view text);

void append_tally(const Tally& tally, std::vector<std::uint64_t>& numbers);
Tally tally_in(const Note& note, std::size_t first);

}  // namespace crowdsnake::server::cluster
