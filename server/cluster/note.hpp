#pragma once

#include "server/hosted/tape.hpp"
#include "server/room/audience.hpp"
#include "shared/protocol/records.hpp"

// What servers send each other. The one that has a room's display, or runs its match, is its leader, and the others are
// its members.
namespace crowdsnake::server::cluster {
namespace note {

// From a member to the leader: its own players' votes.
struct Counts {
  std::int64_t sequence = 0;
  Tally tally{};
};

// From a member to the leader: what a remote is told of its own crowd.
struct Crowd {
  int waiting = 0;
  RoomInfo::Details details{};
  Audience audience{};
};

// From the leader, a few times a second.
struct Leading {
  Stamp since = 0;
  std::optional<int> teams{};  // once the display has said
  int members = 0;
  std::uint64_t door_digest = 0;
  Crowd crowd{};  // of the whole room
  bool hosted = false;
};

// From the leader: its display has left.
struct Resigned {};

struct Total {
  Tally tally{};
};

struct Shown {
  std::string world{};  // as the display sent it
};

struct TeamsSet {
  Teams teams{};
};

struct Order {
  Command command{};
};

// Tokens that were used on the sender.
struct Returned {
  struct Player {
    std::uint64_t id = 0;
    Stamp at = 0;
    bool displaces = false;  // a socket elsewhere
  };
  std::vector<Player> players{};
};

// To the server that players have moved to: what they held, and had earned in this round.
struct Held {
  struct Player {
    std::uint64_t id = 0;
    int buttons = 0;
    Account account{};
  };
  std::vector<Player> players{};
};

struct DoorWanted {};

// A change, or a part of the whole, to merge.
struct DoorPart {
  DoorRecord door{};
};

// A hosted room, whenever it changes.
struct Hosted {
  HostedRecord record{};
};

// Asks for all hosted rooms and the latest revocation, or with a room's code for that room.
struct HostedWanted {};

// Someone is at a hosted room that has no leader.
struct MatchWanted {};

struct Taped {
  Tape tape{};
};

// A round's new lines, or a part of the whole, to merge.
struct LedgerPart {
  LedgerRecord ledger{};
};

struct LedgerWanted {};

// Host links from before this have ended.
struct Revoked {
  Stamp at = 0;
};

// The highest block of client numbers.
struct Leased {
  std::uint64_t block = 0;
};

}  // namespace note

struct Note {
  // Goes up with any change that an older server would misread. Notes of another version are ignored.
  static constexpr int current_version = 3;

  using Body = std::variant<Unknown, note::Counts, note::Crowd, note::Leading, note::Resigned, note::Total, note::Shown,
                            note::TeamsSet, note::Order, note::Returned, note::Held, note::DoorWanted, note::DoorPart,
                            note::Hosted, note::HostedWanted, note::MatchWanted, note::Taped, note::LedgerPart,
                            note::LedgerWanted, note::Revoked, note::Leased>;

  std::string room{};
  Body body{};
  std::uint64_t sender = 0;
  int version = current_version;
};

// One line of JSON. A world follows it as a second, so that it need not be escaped.
std::string write_note(const Note& note);
std::optional<Note> read_note(std::string_view text);

}  // namespace crowdsnake::server::cluster
