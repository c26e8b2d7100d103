#pragma once

#include <memory>

#include "server/access/keys.hpp"
#include "server/room/local_room.hpp"

// The one seam between a room and other servers. As they stand, these classes are right for a server that is alone.
namespace crowdsnake::server {

// Gives out client numbers.
class Numbers {
 public:
  virtual ~Numbers() = default;

  virtual void assign(Ticket& ticket) {
    ticket.epoch = epoch_;
    ++last_;
    ticket.number = last_;
  }

  // Whether the ticket's number came from here, so that nobody else has it.
  virtual bool honours(const Ticket& ticket) const { return ticket.epoch == epoch_; }

 private:
  std::uint32_t epoch_ = static_cast<std::uint32_t>(random_bits());
  std::int64_t last_ = 0;
};

// What one room tells the other servers, and asks of them.
class Relay {
 public:
  virtual ~Relay() = default;

  // Null where the room has numbers of its own.
  virtual Numbers* shared_numbers() { return nullptr; }

  // Each takes this server's part, and returns the whole room's.
  virtual Tally total(const Tally& own) { return own; }
  virtual RoomInfo::Details all_details(RoomInfo::Details own) { return own; }
  virtual int all_waiting(int own) const { return own; }

  virtual Audience audience_elsewhere() const { return {}; }

  virtual bool has_display() const { return false; }
  virtual bool has_peers() const { return false; }

  // A token was used here, in a way that displaces a socket on another server or not.
  virtual void player_returned(std::uint64_t /*id*/, bool /*displaces*/) {}
  virtual void display_changed(bool /*present*/) {}
  virtual void teams_set(Teams /*teams*/) {}
  virtual void world_shown(std::string_view /*text*/) {}
  virtual void door_changed(const DoorRecord& /*change*/) {}
  // Asks whichever server has this hosted room's match at rest to run it.
  virtual void want_match() {}
  virtual void round_entered(const LedgerRecord& /*part*/) {}
  virtual void want_ledger() {}
  virtual void tape_made(const Tape& /*tape*/) {}

  // Passes a command on to the servers that it concerns.
  virtual void forward(const Command& /*command*/) {}
};

class Cluster {
 public:
  // What the other servers say of more than one open room.
  class Directory {
   public:
    // A display has opened this room elsewhere.
    virtual void hear_open(const std::string& code) = 0;
    virtual void hear_hosted(const std::string& code, const HostedRecord& record) = 0;
    virtual void hear_revocation(Stamp at) = 0;

    // That with this code, or all for an empty one.
    virtual std::map<std::string, HostedRecord> hosted_rooms(const std::string& code) const = 0;
    virtual Stamp revoked_at() = 0;

   protected:
    ~Directory() = default;
  };

  virtual ~Cluster() = default;

  // Called while the room is being made, so the relay must not use it yet.
  virtual std::unique_ptr<Relay> relay_for(const std::string& /*code*/, LocalRoom& /*room*/) {
    return std::make_unique<Relay>();
  }
  virtual void serve(Directory& /*directory*/) {}

  virtual void share(const std::string& /*code*/, const HostedRecord& /*record*/) {}
  virtual void share_revocation(Stamp /*at*/) {}

  // A sentence while this server is cut off from the others.
  virtual std::optional<std::string> problem() const { return std::nullopt; }
};

}  // namespace crowdsnake::server
