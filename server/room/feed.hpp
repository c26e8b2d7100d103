#pragma once

#include "server/cycle.hpp"
#include "server/rota.hpp"
#include "server/socket.hpp"

namespace crowdsnake::server {

// Holds a room's newest status, tally and world, and spreads them at a rate that leaves time for votes.
class Feed {
 public:
  // Gets the status, and with `board` the tally and the world, for as long as it lives.
  class Subscription {
   public:
    Subscription(Feed& feed, Socket& socket, bool board);
    Subscription(const Subscription&) = delete;
    Subscription& operator=(const Subscription&) = delete;
    ~Subscription();

    void send_status();
    void send_heartbeat() { socket_.send(feed_.status()); }
    void send_board(Time now);

   private:
    Feed& feed_;
    Socket& socket_;
    Rota<Subscription>::Entry status_entry_;
    Cycle<Subscription>::Entry heartbeat_entry_;
    std::optional<Rota<Subscription>::Entry> board_entry_;
    std::uint32_t status_version_ = 0;
    std::uint32_t tally_version_ = 0;
    std::uint32_t world_version_ = 0;
  };

  explicit Feed(EventLoop& loop);

  void set_tally(Packet tally, Time now);
  void set_world(Packet world, Status status, Time now);
  void clear_world(Time now) { set_world({}, {}, now); }

  const Packet& status();
  const Packet& tally() const { return tally_; }
  const Packet& world() const { return world_; }  // empty without a display

 private:
  void spread_status();
  void spread_board();

  Status status_;
  Packet status_packet_;  // encoded when first needed
  Packet tally_;
  Packet world_;
  std::uint32_t status_version_ = 1;
  std::uint32_t tally_version_ = 1;
  std::uint32_t world_version_ = 1;

  Rota<Subscription> everyone_;
  Rota<Subscription> board_readers_;
  Cycle<Subscription> heartbeats_;
  Timer status_timer_;
  Timer board_timer_;
  Time status_allowed_;
  Time board_allowed_;
};

}  // namespace crowdsnake::server
