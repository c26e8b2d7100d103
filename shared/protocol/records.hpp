#pragma once

#include <map>
#include <set>

#include "shared/protocol/match_record.hpp"
#include "shared/protocol/messages.hpp"

// What the state folder keeps.
namespace crowdsnake {

// What the host has decided about who may enter a room. A change is a record too, which is merged into the whole.
struct DoorRecord {
  struct Removal {
    Whom whom{};
    std::set<std::uint64_t> ids{};
    std::set<std::uint64_t> unadmitted{};  // tokens that went with them, which open no lock
    bool undone = false;

    bool operator==(const Removal&) const = default;
  };

  Stamp locked_at = 0;
  Stamp unlocked_at = 0;
  // A lock goes by the time in a token. It lists the runs of numbers that were in use, and the players about whom
  // their tokens would mislead it.
  std::set<std::uint64_t> epochs{};
  std::set<std::uint64_t> admitted{};
  std::set<std::uint64_t> unadmitted{};
  std::map<Stamp, Removal> removals{};
  std::set<std::string> shared_addresses{};  // which may have any number of votes
  Stamp renewed_at = 0;                      // the remote's key
  std::int64_t display_seen = 0;             // in seconds since 1970
  int version = 2;

  bool is_locked() const { return locked_at > unlocked_at; }
  bool operator==(const DoorRecord&) const = default;
};

// Which client numbers a room has given out.
struct NumbersRecord {
  std::uint64_t epoch = 0;
  std::int64_t reserved = 0;  // none is higher
  std::int64_t seen = 0;      // in seconds since 1970
  int version = 1;

  bool operator==(const NumbersRecord&) const = default;
};

// The players' points from a match's finished rounds, or a part of them.
struct LedgerRecord {
  struct Line {
    std::uint64_t id = 0;
    std::int64_t number = 0;
    int points = 0;
    int rounds = 0;  // that the player took part in
    bool simulated = false;

    // The latest of those.
    int round = 0;
    std::optional<int> team{};  // where it had several
    int gained = 0;
    int first_turns = 0;
    int cheers = 0;
    int steadiness = 0;  // mean merit in thousandths, of someone who voted for long enough to tell

    bool operator==(const Line&) const = default;
  };

  std::int64_t match = 0;
  int round = 0;
  std::vector<int> team_points{};
  std::vector<Line> lines{};
  std::int64_t saved = 0;  // in seconds since 1970
  int version = 1;

  bool operator==(const LedgerRecord&) const = default;
};

// Where a server listens.
struct ServerRecord {
  std::string address{};
  int port = 0;
  int version = 1;

  bool operator==(const ServerRecord&) const = default;
};

// Which host links have ended.
struct PassRecord {
  Stamp revoked_at = 0;
  int version = 1;

  bool operator==(const PassRecord&) const = default;
};

// A hosted room, and what its host has set. Of two records of one room, the one that changed later holds.
struct HostedRecord {
  Stamp changed_at = 0;
  std::string opener{};  // the address, where the room was opened without a key

  Mode mode = Mode::coop;
  Pace pace = Pace::normal;
  bool join_hidden = false;
  int bots = 0;
  std::string reached_at{};  // the room's URL, as its latest stage has it
  std::string chosen_url{};  // for the QR code, where the host chose
  std::string chat{};        // the channel that is read
  MatchRecord match{};

  std::int64_t seen = 0;       // anyone, in seconds since 1970
  std::int64_t host_seen = 0;  // a stage or a remote
  bool closed = false;
  int version = 1;

  bool operator==(const HostedRecord&) const = default;
};

// A game's room, and what its host has set.
struct GameRecord {
  // Where a key or the remote chose a value, and what the command line had said then.
  template <class Value>
  struct Choice {
    std::optional<Value> chosen{};
    std::optional<Value> option{};

    bool operator==(const Choice&) const = default;
  };

  std::string room_url{};  // as the game connects to it
  int own_server = 0;      // the number of the server inside the game, if it has one
  bool new_room = false;   // the game made the room's code up
  std::string join_url{};
  std::string remote_key{};
  std::string screen_key{};

  Choice<Mode> mode{};
  Choice<Pace> pace{};
  bool join_hidden = false;
  MatchRecord match{};
  MatchRecord match_options{};  // the plan, teams and seconds that the command line gave

  std::int64_t started = 0;  // in milliseconds since 1970
  std::int64_t seen = 0;     // in seconds since 1970
  bool quit = false;         // the game ended in good order
  int version = 1;

  bool operator==(const GameRecord&) const = default;
};

std::string encode(const DoorRecord& door);
std::string encode(const ServerRecord& server);
std::string encode(const GameRecord& game);
std::string encode(const NumbersRecord& numbers);
std::string encode(const LedgerRecord& ledger);
std::string encode(const PassRecord& passes);
std::string encode(const HostedRecord& room);

// Reads versions 1 and 2.
Decoded<DoorRecord> decode_door(std::string_view text);
Decoded<ServerRecord> decode_server(std::string_view text);
Decoded<GameRecord> decode_game(std::string_view text);
Decoded<NumbersRecord> decode_numbers(std::string_view text);
Decoded<LedgerRecord> decode_ledger(std::string_view text);
Decoded<PassRecord> decode_passes(std::string_view text);
Decoded<HostedRecord> decode_hosted(std::string_view text);

}  // namespace crowdsnake
