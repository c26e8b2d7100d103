#pragma once

#include "shared/match/agreement_log.hpp"
#include "shared/match/best_scores.hpp"
#include "shared/match/local_voters.hpp"
#include "shared/match/phases.hpp"
#include "shared/match/recording.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake {

// Rounds in a row, and the authority on them. Settings, commands, the state of the connection and one tally per tick go
// in, and all that anyone is shown comes out. Its driver has the sockets, the clock and the files.
class Match {
 public:
  struct Options {
    bool automatic = false;       // a round starts once a player is present
    std::optional<int> rounds{};  // after which no other starts
    bool join_hidden = false;
    bool stack_keys = false;
    bool every_tick = true;  // has a world, and not just those that publish one
  };

  // What bears on joining.
  struct Entrance {
    std::string join_url{};
    bool locked = false;
    int waiting = 0;
    bool no_network = false;
    bool more_addresses = false;
  };

  static constexpr int ticks_before_advice = 60 * ticks_per_second;

  // What the driver has to pass on after a tick, in this order.
  struct Output {
    std::vector<Teams> deals{};  // for whoever keeps the roster
    std::vector<recording::Entry> recording{};
    std::optional<Result> result{};    // on the tick that ends a round
    std::optional<World> published{};  // for watchers, with every event since the last one
  };

  // It starts without a connection.
  Match(const Settings& settings, const Options& options);

  // A command that does not fit the phase, or is not for a match, is ignored.
  void obey(const Command& command);

  // Whether votes can arrive. While they cannot, a round stands still and none starts.
  void set_connected(bool connected);

  void set_entrance(Entrance entrance) { entrance_ = std::move(entrance); }
  // How many of the players are simulated, and so no sign that phones can join.
  void set_bots(int bots) { bots_ = bots; }

  // A key or a gamepad on the host's desk.
  void apply(const device::Change& change) { desk_.apply(change); }

  Output step(const Tally& tally);

  // As of the last tick, with that tick's events and the desk's votes.
  const World& world() const { return world_; }
  const Tally& tally() const { return tally_; }
  bool nobody_joins() const { return empty_ticks_ >= ticks_before_advice; }

  Phase phase() const { return phases_.phase(); }
  const Settings& settings() const { return phases_.settings(); }  // of the next round
  bool join_hidden() const { return join_hidden_; }
  int rounds_played() const { return rounds_played_; }
  bool has_rounds_left() const { return !options_.rounds || rounds_played_ < *options_.rounds; }

 private:
  void start_round();
  void resume();
  void reset();
  void set_mode(std::string_view name);
  void set_pace(std::string_view name);
  void deal_teams(bool balance);

  void count(const Tally& crowd);
  void play();
  void sum_up(const Result& result);
  void update_world();
  Next after_results() const;
  void publish();

  Options options_;
  Phases phases_;
  std::int64_t ticks_ = 0;
  int rounds_played_ = 0;

  bool connected_ = false;
  bool paused_by_connection_ = false;
  Entrance entrance_;
  bool join_hidden_;
  int bots_ = 0;
  std::int64_t empty_ticks_ = 0;

  LocalVoters desk_;
  Tally desk_tally_;

  AgreementLog agreement_;
  BestScores best_scores_;
  Summary summary_;

  Tally tally_;
  World world_;
  std::vector<Event> unpublished_events_;
  Output output_;
};

}  // namespace crowdsnake
