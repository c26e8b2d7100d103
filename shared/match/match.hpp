#pragma once

#include "shared/match/agreement_log.hpp"
#include "shared/match/best_scores.hpp"
#include "shared/match/local_voters.hpp"
#include "shared/match/phases.hpp"
#include "shared/match/progress.hpp"
#include "shared/match/recording.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake {

// Rounds in a row, and the authority on them. Settings, commands, the state of the connection and one tally per tick go
// in, and all that anyone is shown comes out. Its driver has the sockets, the clock and the files.
class Match {
 public:
  struct Options {
    bool automatic = false;       // a round starts once a player is present, and cards go on by themselves
    std::optional<int> rounds{};  // after which no other starts
    bool join_hidden = false;
    bool stack_keys = false;
    bool every_tick = true;      // has a world, and not just those that publish one
    bool records_worlds = true;  // between a round's first and last
    bool one_match = false;      // no round starts after a final
    std::uint64_t id_seed = 0;   // random bits, so that no two runs share a match's id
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
  // Where cards go on by themselves.
  static constexpr int card_ticks = 5 * ticks_per_second;
  static constexpr int podium_ticks = 15 * ticks_per_second;
  // Of an unattended match: time to pick a team, and for a host who passes it among the matches to choose another.
  static constexpr int lobby_ticks = 20 * ticks_per_second;
  // Leaving the podium ends the match, which the second half of a double click must not do.
  static constexpr int podium_guard_ticks = 2 * ticks_per_second;

  // What the driver has to pass on after a tick, in this order.
  struct Output {
    std::vector<Teams> deals{};  // for whoever keeps the roster
    std::vector<recording::Entry> recording{};
    std::optional<Result> result{};        // on the tick that ends a round
    std::optional<World> published{};      // for watchers, with every event since the last one
    std::optional<Standings> standings{};  // on the tick that ends a final
  };

  // It starts without a connection, in the lobby before the record's next round or on its podium. The record's teams
  // and seconds win over those of the settings. Each round's seed is one more than the last one's.
  Match(const Settings& settings, const Options& options, const MatchRecord& record = {});

  // A command that does not fit the phase, or is not for a match, is ignored.
  void obey(const Command& command);

  // Whether votes can arrive. While they cannot, a round stands still and none starts.
  void set_connected(bool connected);

  void set_entrance(Entrance entrance) { entrance_ = std::move(entrance); }
  // Whether it shows names is the match's to say.
  void set_chat(std::optional<Chat> chat) { chat_ = std::move(chat); }
  // For a driver that must save work.
  void set_ticks_per_world(int ticks) { ticks_per_world_ = ticks; }
  // How many of the players are simulated, and so no sign that phones can join.
  void set_bots(int bots) { bots_ = bots; }
  // Ignored unless they are of the round that ended last.
  void set_honours(Honours honours);

  // A key or a gamepad on the host's desk.
  void apply(const device::Change& change) { desk_.apply(change); }

  Output step(const Tally& tally);

  // As of the last tick, with that tick's events and the desk's votes.
  const World& world() const { return world_; }
  const Tally& tally() const { return tally_; }
  bool nobody_joins() const { return empty_ticks_ >= ticks_before_advice; }

  Phase phase() const { return phases_.phase(); }
  std::optional<Card> card() const { return card_; }
  // Of the next round in free play. A match's plan has its own modes, and may have its own paces.
  const Settings& settings() const { return settings_; }
  // What a later match needs to go on from here. It changes with a command, and when a round or a match ends.
  const MatchRecord& record() const { return progress_.record(); }
  bool join_hidden() const { return join_hidden_; }
  int rounds_played() const { return rounds_played_; }
  bool has_rounds_left() const;
  bool is_unattended() const { return record().plan && record().plan->unattended; }

 private:
  std::optional<Step> next_step() const;
  void take_next_step();
  void show(Card card);
  void start_round();
  void resume();
  void reset();
  void practise(const Settings& settings);
  void set_mode(std::string_view name);
  void set_pace(std::string_view name);
  void set_match(std::string_view name);
  void set_teams(std::string_view number);
  void set_seconds(std::string_view number);
  void set_level(std::string_view name);
  void refresh_lobby();
  void set_switch(bool MatchRecord::* which, Switch meaning, std::string_view value);
  void deal_teams(bool balance);

  void count(const Tally& crowd);
  void play();
  void sum_up(const Result& result);
  std::optional<int> ticks_to_show() const;
  void go_on_unasked();
  void update_world();
  void add_match(World& world) const;
  std::optional<Next> after_results() const;
  void publish();

  Options options_;
  Settings settings_;
  Progress progress_;
  Phases phases_;
  std::optional<Card> card_;
  std::int64_t shown_since_ = 0;  // the tick on which the results, the card or the lobby came up
  std::int64_t ticks_ = 0;
  int rounds_played_ = 0;
  bool played_final_ = false;

  bool connected_ = false;
  bool paused_by_connection_ = false;
  Entrance entrance_;
  std::optional<Chat> chat_;
  bool join_hidden_;
  int bots_ = 0;
  int ticks_per_world_ = ticks_per_world;
  std::int64_t empty_ticks_ = 0;

  LocalVoters desk_;
  Tally desk_tally_;

  AgreementLog agreement_;
  BestScores best_scores_;
  Summary summary_;
  std::optional<Honours> honours_;

  Tally tally_;
  World world_;
  std::vector<Event> unpublished_events_;
  Output output_;
};

}  // namespace crowdsnake
