#pragma once

#include "server/app/services.hpp"
#include "server/points/ledger.hpp"
#include "server/room/door.hpp"
#include "server/room/roster.hpp"
#include "server/state/record_file.hpp"

namespace crowdsnake::server {

// Follows a room's worlds. During a round it has the votes judged, and at its end it enters each player's points in the
// ledger. In a cluster every server does so for its own players, and all have the whole ledger.
class Scorekeeper {
 public:
  // For the other servers' lines, which are sent at the same world.
  static constexpr Duration wait_for_peers = 250ms;
  static constexpr std::int64_t lapse_seconds = std::int64_t{12} * 3600;

  struct Handlers {
    std::function<void(const Player&)> say_changed;
    // Reports have changed too.
    std::function<void(const Honours&)> ranked;
  };

  Scorekeeper(Services& services, const std::string& room, Roster& roster, const Door& door, Relay& relay,
              Handlers handlers);

  // `room` is the whole room's tally.
  void see(const World& world, const Tally& room);
  void lose_world();

  void hear(const LedgerRecord& part);
  // Someone may have been removed, or let back in.
  void rank_soon();

  int points_of(const Player& player) const;
  // During the results, for someone who has a line.
  std::optional<Report> report_for(const Player& player) const;
  // Goes up with each ranking.
  std::uint32_t edition() const { return edition_; }

  // Ranked.
  const Ledger& ledger();
  const LedgerRecord& record() const { return ledger_.record(); }
  void erase() const { file_.remove(); }

 private:
  void follow_match(const World& world);
  void end_round(const World& world);
  void abandon_round();
  Ledger::Line line_for(const Ticket& ticket, const Score& score, const World& world, int round) const;
  const Ledger::Line* line_of(std::uint64_t id) const;
  void tell_says();
  void rank();
  Honours honours() const;
  void save();

  Scheduler& scheduler_;
  Roster& roster_;
  const Door& door_;
  Relay& relay_;
  Handlers handlers_;
  RecordFile<LedgerRecord, decode_ledger> file_;
  // It stays until the next match has ended a round, so that the host can still fetch it.
  Ledger ledger_;

  std::int64_t match_ = 0;
  bool has_world_ = false;
  std::optional<std::int64_t> tick_;       // of a round that has begun and not ended
  std::optional<std::int64_t> last_salt_;  // of a round in the fog
  bool shows_results_ = false;
  bool rankings_off_ = false;
  bool is_too_large_ = false;  // for one ledger, so each server keeps its own players' points and ranks nobody
  bool is_ranked_ = true;
  bool is_saved_ = true;
  std::uint32_t edition_ = 1;
  Timer rank_timer_;
};

}  // namespace crowdsnake::server
