#pragma once

#include <functional>

#include "server/hosted/tape.hpp"
#include "server/room/audience.hpp"
#include "shared/input/buttons.hpp"
#include "shared/protocol/outbox.hpp"
#include "shared/protocol/records.hpp"

// This server's part of a room, as the other servers may see and change it.
namespace crowdsnake::server {

class LocalPlayers {
 public:
  struct Presence {
    std::uint64_t id = 0;
    Time last_request{};
    bool has_socket = false;
  };

  virtual std::optional<Presence> presence_of(std::uint64_t id) const = 0;
  virtual std::vector<Presence> everyone() const = 0;

  // These three are for players who are here.
  virtual void renew_presence(std::uint64_t id) = 0;
  // Sends the player away, and returns the buttons that they held.
  virtual Buttons hand_over(std::uint64_t id) = 0;
  virtual void inherit(std::uint64_t id, Buttons held, const Account& account) = 0;

  // Of someone who has left, and come back on another server.
  virtual std::optional<Account> hand_over_account(std::uint64_t id) = 0;

  virtual void set_teams(Teams teams) = 0;

 protected:
  ~LocalPlayers() = default;
};

class LocalRoom {
 public:
  virtual LocalPlayers& local_players() = 0;
  virtual int own_waiting() = 0;
  virtual RoomInfo::Details own_details() = 0;
  virtual Audience own_audience() = 0;
  virtual void recount_soon() = 0;

  // Whether any server may run its match.
  virtual bool is_hosted_by_all() const = 0;
  virtual void hear_match_wanted() = 0;
  virtual void hear_tape(Tape tape) = 0;

  virtual void show(const World& world, std::string_view text) = 0;
  virtual void forget_world() = 0;
  virtual void replace_display() = 0;

  virtual Packet obey(Command command) = 0;
  virtual void find(std::optional<std::int64_t> client) = 0;

  virtual void move(std::int64_t client, int team) = 0;

  virtual const LedgerRecord& ledger() const = 0;
  virtual void hear_ledger(const LedgerRecord& part) = 0;

  virtual const DoorRecord& door() const = 0;
  virtual void hear_door(DoorRecord change) = 0;

 protected:
  ~LocalRoom() = default;
};

}  // namespace crowdsnake::server
