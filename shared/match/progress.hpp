#pragma once

#include "shared/game/world.hpp"
#include "shared/protocol/match_record.hpp"

namespace crowdsnake {

// How far a match has come: which round is next, how it is played, and the points. Free play only counts its rounds.
class Progress {
 public:
  // Progress that does not fit the record's plan is dropped. Ids are drawn from `id_seed`.
  Progress(MatchRecord record, std::uint64_t id_seed);

  // The same plan, from its first round and under a new id.
  void start_over();
  void set_plan(std::optional<Plan> plan);
  void set_teams(int teams) { record_.teams = teams; }
  void set_seconds(std::optional<int> seconds) { record_.seconds = seconds; }
  void set_level(Level level) { record_.level = level; }
  void set_language(std::optional<std::string> tag) { record_.language = std::move(tag); }
  void set_switch(bool MatchRecord::* which, bool value) { record_.*which = value; }

  // What the round is worth is settled when it begins.
  void begin_round();
  void finish_round(const std::vector<int>& scores);

  const MatchRecord& record() const { return record_; }
  bool is_match() const { return record_.plan.has_value(); }
  bool is_decided() const { return record_.is_decided(); }
  bool is_under_way() const { return record_.is_under_way(); }
  bool has_just_scored() const { return !gained_.empty(); }
  bool has_points() const { return !record_.points.empty(); }

  // Each takes what the host has set, and changes what the match decides.
  Settings for_lobby(Settings settings) const;
  Settings for_next_round(Settings settings) const;

  Choices choices(const Settings& settings) const;
  RoundId round_id(bool after_round) const { return {record_.id, record_.finished + (after_round ? 0 : 1)}; }
  std::optional<MatchState> state(Phase phase, std::optional<Card> card, const Settings& settings) const;

 private:
  int teams() const;
  bool fits_plan() const;
  int worth_of_next_round() const;
  std::vector<int> points() const;

  MatchRecord record_;
  std::uint64_t id_seed_;
  int worth_ = 0;
  std::vector<int> gained_;
};

}  // namespace crowdsnake
