#pragma once

#include <set>
#include <string>
#include <variant>
#include <vector>

#include "shared/game/round.hpp"

namespace crowdsnake {

inline constexpr int protocol_version = 1;

// The largest message that the server takes from each kind of peer, in bytes.
inline constexpr std::size_t max_player_message = 256;
inline constexpr std::size_t max_hello_message = 4096;
inline constexpr std::size_t max_display_message = 1 << 20;

constexpr auto names_of(Direction /*tag*/) {
  return std::to_array<std::string_view>(
      {"up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left"});
}

struct Welcome {
  std::int64_t client = 0;
  int team = 0;
  int teams = 1;
  std::string token{};

  bool operator==(const Welcome&) const = default;
};

// While the phase is `waiting`, no other field is sent.
struct Status {
  Phase phase = Phase::waiting;
  Mode mode = Mode::coop;
  std::vector<int> scores{};
  std::optional<double> seconds_left{};

  bool operator==(const Status&) const = default;
};

struct Error {
  std::string code{};
  std::string message{};

  bool operator==(const Error&) const = default;
};

struct Hello {
  std::string key{};
  std::string remote_key{};  // from a display that returns to an open coded room

  bool operator==(const Hello&) const = default;
};

struct RoomInfo {
  struct Player {
    std::int64_t client = 0;
    int team = 0;
    std::optional<Direction> vote{};

    bool operator==(const Player&) const = default;
  };

  struct Address {
    std::string address{};
    int players = 0;

    bool operator==(const Address&) const = default;
  };

  // What only a remote is told.
  struct Details {
    int voters = 0;
    int watchers = 0;
    int removed = 0;
    Pace pace = Pace::normal;
    bool join_hidden = false;
    std::optional<std::vector<Player>> roster{};  // in a small room
    std::vector<Address> addresses{};             // those that hold the most players

    bool operator==(const Details&) const = default;
  };

  std::optional<std::string> code{};
  std::string remote_key{};
  bool locked = false;
  int players = 0;
  std::optional<std::string> public_url{};
  std::vector<std::string> local_urls{};  // on the server's own networks, the likeliest to reach phones first
  std::optional<Details> details{};

  bool operator==(const RoomInfo&) const = default;
};

struct Teams {
  int count = 1;
  bool balance = false;

  bool operator==(const Teams&) const = default;
};

struct Command {
  enum class Name : std::uint8_t { start, pause, resume, reset, mode, pace, hide, show, lock, unlock, remove, readmit };

  Name name = Name::start;
  std::string value{};                   // of `mode` and `pace`
  std::optional<std::int64_t> client{};  // whom to `remove`
  std::optional<std::string> address{};

  // The server carries these out itself, and passes the others to the display.
  bool concerns_door() const { return name >= Name::lock; }

  bool operator==(const Command&) const = default;
};

constexpr auto names_of(Command::Name /*tag*/) {
  return std::to_array<std::string_view>(
      {"start", "pause", "resume", "reset", "mode", "pace", "hide", "show", "lock", "unlock", "remove", "readmit"});
}

// What the spectator page needs to show how to join.
struct Invite {
  std::string url{};
  std::vector<std::string> qr{};  // rows of 0 and 1
};

// A room's lock and removals, as the state folder keeps them.
struct DoorRecord {
  static constexpr int version = 1;

  bool locked = false;
  std::set<std::uint64_t> admitted{};  // while locked
  std::set<std::uint64_t> removed{};
  std::set<std::string> removed_addresses{};
  std::int64_t display_seen = 0;  // in seconds since 1970
  std::uint64_t stamp = 0;        // of its latest command, where servers share it

  bool operator==(const DoorRecord&) const = default;
};

// A well-formed message of a type from a later version, which readers ignore.
struct Unknown {
  bool operator==(const Unknown&) const = default;
};

// What is left of a text that is no message, or whose fields are wrong.
struct Malformed {
  std::string reason{};

  bool operator==(const Malformed&) const = default;
};

inline constexpr std::string_view not_json = "It is not one JSON object.";

using Message =
    std::variant<Malformed, Unknown, Welcome, Status, Error, Tally, World, Hello, RoomInfo, Teams, Command, DoorRecord>;

Message decode(std::string_view text);

// Compact JSON. Lengths and times are rounded to one decimal.
std::string encode(const Welcome& welcome);
std::string encode(const Status& status);
std::string encode(const Error& error);
std::string encode(const Tally& tally);
std::string encode(const World& world);
std::string encode(const Hello& hello);
std::string encode(const RoomInfo& room);
std::string encode(const Teams& teams);
std::string encode(const Command& command);
std::string encode(const Invite& invite);
std::string encode(const DoorRecord& door);
std::string encode(const Result& result);

}  // namespace crowdsnake
