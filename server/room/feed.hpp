#pragma once

#include "server/app/metrics.hpp"
#include "server/room/board_frames.hpp"
#include "server/schedule/cycle.hpp"
#include "server/schedule/round_robin.hpp"
#include "server/transport/socket.hpp"

namespace crowdsnake::server {

// Holds a room's newest status, tally and world, and spreads them at a rate that leaves time for votes.
class Feed {
  class Readers;

 public:
  // Who gets the tally and the world, and how soon. A crowd gets fewer of them the larger it is, and screens get all.
  // The `compact` get frames in their place.
  enum class Board : std::uint8_t { none, compact, crowd, screen };

  // Adds what is a player's own to each status, and sends it.
  class StatusSender {
   public:
    virtual void send_status(const Packet& status) = 0;
    virtual int team() const = 0;

   protected:
    ~StatusSender() = default;
  };

  // Gets the status, and perhaps the board, for as long as it lives.
  class Subscription {
   public:
    Subscription(Feed& feed, Socket& socket, Board board, StatusSender* sender = nullptr);
    Subscription(const Subscription&) = delete;
    Subscription& operator=(const Subscription&) = delete;
    ~Subscription();

    void set_board(Board board);

    void send_news(Time now);
    void send_heartbeat(Time now);
    void send_board(Time now);
    void catch_up() { send_board(feed_.scheduler_.now()); }

   private:
    void send_status(Time now);
    void send_frames();

    Feed& feed_;
    Socket& socket_;
    StatusSender* sender_;
    Cycle<Subscription>::Entry heartbeat_entry_;
    Readers* readers_ = nullptr;
    RoundRobin<Subscription>::Entry status_entry_;
    RoundRobin<Subscription>::Entry board_entry_{};
    Time status_sent_;
    std::uint32_t status_version_ = 0;
    std::uint32_t tally_version_ = 0;
    std::uint32_t world_version_ = 0;  // or the frames'
  };

  Feed(Scheduler& scheduler, const Metrics& metrics);

  void set_tally(Packet tally);
  // With the next world, if that comes soon.
  void spread_tally();
  void spread_board();
  void set_world(Packet world, Status status, const std::vector<Event>& events = {});
  // For a world that screens must not skip.
  void hurry_screens() { screens_.members.visit_all_now(); }
  void clear_world() { set_world({}, {}); }

  void spread_status();
  // For news that keeps coming: no sooner than `period` after the last status, and later in a large crowd.
  void spread_status_soon(Duration period);

  Phase phase() const { return status_.phase; }
  const Packet& status();
  const Packet& tally() const { return tally_; }
  const Packet& world() const { return world_; }  // empty without a display

 private:
  // Readers of the board, who are served in passes.
  class Readers {
   public:
    // Each reader adds `gap` to the time between two passes.
    Readers(Scheduler& scheduler, Duration gap);

    // Begins a pass as soon as one is allowed, or `patience` after that.
    void spread(Duration patience = {});

    RoundRobin<Subscription> members;

   private:
    void begin_pass();

    Scheduler& scheduler_;
    Duration gap_;
    Timer timer_;
    Time allowed_;
    bool is_waiting_ = false;
  };

  void note_news();
  void note_scores(const std::vector<int>& before);
  void begin_status_pass();
  Readers& readers_of(Board board);
  Duration status_gap() const;

  Scheduler& scheduler_;
  const Metrics& metrics_;
  Status status_;
  Packet status_packet_;  // encoded when first needed
  Packet tally_;
  Packet world_;
  std::uint32_t status_version_ = 1;
  std::uint32_t common_version_ = 1;                      // the latest with news for everyone
  std::array<std::uint32_t, max_teams> team_versions_{};  // the latest with news for a team
  std::uint32_t tally_version_ = 1;
  std::uint32_t world_version_ = 1;

  RoundRobin<Subscription> everyone_;
  Readers screens_;
  Readers crowd_;
  Readers compact_;
  BoardFrames frames_;
  Cycle<Subscription> heartbeats_;
  Timer status_timer_;
  Time status_spread_;
};

}  // namespace crowdsnake::server
