#pragma once

#include <expected>
#include <string>
#include <variant>
#include <vector>

#include "shared/game/round.hpp"
#include "shared/tally/account.hpp"

// Their fields are listed in fields.hpp.
namespace crowdsnake {

inline constexpr int protocol_version = 1;

// The largest message that the server takes from each kind of peer, in bytes.
inline constexpr std::size_t max_player_message = 256;
inline constexpr std::size_t max_hello_message = 4096;
inline constexpr std::size_t max_display_message = 1 << 20;

// Of a team or a player: the largest count that a message may hold. No match that people play comes near it.
inline constexpr int most_points = 10'000'000;

constexpr auto names_of(Direction /*tag*/) {
  return std::to_array<std::string_view>(
      {"up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left"});
}

struct Welcome {
  std::int64_t client = 0;
  int team = 0;
  int teams = 1;
  std::string token{};
  std::string name{};
  bool alone = false;  // nobody else is dealt into the player's team
  int protocol = protocol_version;

  bool operator==(const Welcome&) const = default;
};

// While the phase is `waiting`, no other field is sent.
struct Status {
  Phase phase = Phase::waiting;
  Mode mode = Mode::coop;
  std::vector<int> scores{};
  std::optional<double> seconds_left{};
  std::optional<Outcome> outcome{};  // in the results

  // As in the world.
  std::optional<MatchState> match{};
  std::optional<Step> step{};
  std::optional<Choices> choices{};
  std::vector<Offer> offers{};
  bool rankings_off = false;
  bool resting_off = false;
  bool team_codes = false;
  std::optional<Chat> chat{};

  std::vector<Dash> dashes{};  // by team

  // A player's own.
  int points = 0;
  Say say = Say::counts;
  std::optional<int> hint{};  // in the fog: degrees clockwise from up

  bool operator==(const Status&) const = default;
};

// How a player stands in the match, after a round.
struct Report {
  int points = 0;
  int gained = 0;             // in that round
  std::optional<int> rank{};  // from 1, unless rankings are off; equal points share the better one
  std::optional<int> of{};

  bool operator==(const Report&) const = default;
};

// A player's wish for a team.
struct TeamPick {
  int team = 0;

  bool operator==(const TeamPick&) const = default;
};

struct Error {
  std::string code{};
  std::string message{};
  std::optional<std::int64_t> id{};  // of the command that failed

  bool operator==(const Error&) const = default;
};

// The answer to a command that has an id, and did not fail.
struct Done {
  std::int64_t id = 0;

  bool operator==(const Done&) const = default;
};

// A page cannot see the WebSocket's own pings, so it asks with these whether its connection is alive.
struct Ping {
  bool operator==(const Ping&) const = default;
};
struct Pong {
  bool operator==(const Pong&) const = default;
};

// A player's wish for the tally and the world.
struct Watch {
  bool on = true;
  bool compact = false;  // as a pad's board takes them

  bool operator==(const Watch&) const = default;
};

struct Hello {
  std::string key{};
  std::string remote_key{};  // from a display that returns to an open coded room
  std::string proof{};       // that the key is no guess

  bool operator==(const Hello&) const = default;
};

// The players that a command is about.
struct Whom {
  std::optional<std::int64_t> client{};
  std::optional<std::string> address{};
  std::optional<std::int64_t> wave{};
  bool resting = false;  // all whose record makes them rest

  bool operator==(const Whom&) const = default;
};

struct RoomInfo {
  struct Player {
    std::int64_t client = 0;
    int team = 0;
    std::optional<Direction> vote{};
    std::string address{};
    std::string name{};

    bool operator==(const Player&) const = default;
  };

  struct PoorVoter {
    std::int64_t client = 0;
    std::string name{};
    int team = 0;
    int record = 0;  // in percent
    bool resting = false;

    bool operator==(const PoorVoter&) const = default;
  };

  struct Address {
    std::string address{};
    int players = 0;
    int watchers = 0;
    int waiting = 0;

    bool operator==(const Address&) const = default;
  };

  // Players who came from one address and one kind of browser in an unbroken rush.
  struct Wave {
    std::int64_t wave = 0;
    std::string address{};
    int players = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;
    double seconds = 0;

    bool operator==(const Wave&) const = default;
  };

  struct Removal {
    std::int64_t removal = 0;
    Whom whom{};
    int players = 0;

    bool operator==(const Removal&) const = default;
  };

  // What only a remote is told.
  struct Details {
    int voters = 0;
    int watchers = 0;
    int removed = 0;
    Pace pace = Pace::normal;
    bool join_hidden = false;
    std::optional<std::vector<Player>> roster{};  // in a small room
    std::optional<std::int64_t> find{};
    std::vector<Player> found{};       // some players from the number `find` on, or else the newest
    std::vector<Address> addresses{};  // the busiest, and those where players wait
    std::vector<Wave> waves{};
    std::vector<Removal> removals{};
    std::optional<std::string> problem{};
    int resting = 0;  // or between rounds, who would
    std::vector<PoorVoter> worst{};
    int results = 0;  // how many players the results list

    bool operator==(const Details&) const = default;
  };

  struct Replay {
    std::int64_t id = 0;
    Mode mode = Mode::coop;
    std::vector<int> scores{};
    std::string name{};  // for its file

    bool operator==(const Replay&) const = default;
  };

  // What only a hosted room has.
  struct Hosted {
    int bots = 0;
    int most_bots = 0;
    std::vector<Replay> replays{};  // the newest first
    bool reads_chat = false;        // the server's operator allows that

    bool operator==(const Hosted&) const = default;
  };

  std::optional<std::string> code{};
  std::string remote_key{};
  bool locked = false;
  int players = 0;
  std::optional<std::string> public_url{};
  std::vector<std::string> local_urls{};  // on the server's own networks, the likeliest to reach phones first
  int waiting = 0;                        // players whose address has all its votes
  std::string screen_key{};
  std::optional<Details> details{};
  std::optional<Hosted> hosted{};
  int protocol = protocol_version;

  bool operator==(const RoomInfo&) const = default;
};

struct Teams {
  int count = 1;
  bool balance = false;

  bool operator==(const Teams&) const = default;
};

struct Command {
  enum class Name : std::uint8_t {
    start,
    pause,
    resume,
    reset,
    mode,
    pace,
    hide,
    show,
    bots,
    press,
    address,
    next_address,
    next,
    end,
    match,
    teams,
    seconds,
    level,
    rankings,
    resting,
    team_codes,
    language,
    chat,
    chat_names,
    find,
    move,
    lock,
    unlock,
    remove,
    readmit,
    admit,
    renew,
    close,
  };

  static constexpr int most_bots = 1000;
  static constexpr std::string_view no_language = "auto";  // leaves each projector to its own system's

  Name name = Name::start;
  std::string value{};                    // of those that set something
  Whom whom{};                            // to `find`, `move`, `remove` or `admit`
  std::optional<std::int64_t> removal{};  // that `readmit` undoes
  std::optional<std::int64_t> id{};       // asks for an answer
  int device = 0;                         // of `press`, and all that it holds
  int buttons = 0;
  std::optional<int> team{};  // of `move`

  // The server carries out the others itself.
  bool is_for_display() const { return name < Name::find; }

  bool operator==(const Command&) const = default;
};

constexpr auto names_of(Command::Name /*tag*/) {
  return std::to_array<std::string_view>(
      {"start",    "pause",   "resume",       "reset",    "mode",  "pace",       "hide",  "show",    "bots",
       "press",    "address", "next_address", "next",     "end",   "match",      "teams", "seconds", "level",
       "rankings", "resting", "team_codes",   "language", "chat",  "chat_names", "find",  "move",    "lock",
       "unlock",   "remove",  "readmit",      "admit",    "renew", "close"});
}

// The values of the command `match`. All but the first are built in.
enum class MatchName : std::uint8_t { free, opener, classroom, party, stream };
constexpr auto names_of(MatchName /*tag*/) {
  return std::to_array<std::string_view>({"free", "opener", "class", "party", "stream"});
}

// The values of the commands that switch something.
enum class Switch : std::uint8_t { on, off };
constexpr auto names_of(Switch /*tag*/) { return std::to_array<std::string_view>({"on", "off"}); }

// How a match ended.
struct Standings {
  std::vector<int> points{};
  std::optional<int> winner{};

  bool operator==(const Standings&) const = default;
};

// The answer to whoever may open a hosted room, and asks before doing so.
struct Hosting {
  bool open = false;  // to anyone
};

// What the owner of a hosted room is given.
struct OwnedRoom {
  std::optional<std::string> code{};
  std::string remote_key{};
  std::string owner_key{};
};

struct HostLink {
  std::string url{};

  bool operator==(const HostLink&) const = default;
};

// What the spectator page needs to show how to join.
struct Invite {
  std::string url{};
  std::vector<std::string> qr{};  // rows of 0 and 1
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

template <class Type>
using Decoded = std::expected<Type, Malformed>;

inline constexpr std::string_view not_json = "It is not one JSON object.";

using Message = std::variant<Malformed, Unknown, Welcome, Status, Error, Done, Ping, Pong, Watch, Tally, World, Hello,
                             RoomInfo, Teams, Command, HostLink, Honours, Report, TeamPick>;

Message decode(std::string_view text);

// Compact JSON. Lengths and times are rounded to one decimal.
std::string encode(const Welcome& welcome);
std::string encode(const Status& status);
// The same as with these in the status, for a text that has neither, and much quicker.
std::string personalise(std::string_view status, int points, Say say);
std::string encode(const Error& error);
std::string encode(const Done& done);
std::string encode(const Ping& ping);
std::string encode(const Pong& pong);
std::string encode(const Watch& watch);
std::string encode(const Tally& tally);
std::string encode(const World& world);
std::string encode(const Hello& hello);
std::string encode(const RoomInfo& room);
std::string encode(const Teams& teams);
std::string encode(const Command& command);
std::string encode(const Invite& invite);
std::string encode(const Hosting& hosting);
std::string encode(const OwnedRoom& room);
std::string encode(const HostLink& link);
std::string encode(const Honours& honours);
std::string encode(const Report& report);
std::string encode(const TeamPick& pick);
std::string encode(const Standings& standings);
std::string encode(const Result& result);

}  // namespace crowdsnake
