#include "shared/match/match.hpp"

#include <utility>

#include "shared/match/events.hpp"

namespace crowdsnake {

Match::Match(const Settings& settings, const Options& options)
    : options_(options),
      phases_(settings, options.automatic || options.rounds),
      join_hidden_(options.join_hidden),
      world_(phases_.world()) {}

void Match::obey(const Command& command) {
  switch (command.name) {
    case Command::Name::start: start_round(); break;
    case Command::Name::pause: phases_.pause(); break;
    case Command::Name::resume: resume(); break;
    case Command::Name::reset: reset(); break;
    case Command::Name::mode: set_mode(command.value); break;
    case Command::Name::pace: set_pace(command.value); break;
    case Command::Name::hide: join_hidden_ = true; break;
    case Command::Name::show: join_hidden_ = false; break;
    default: break;
  }
}

void Match::set_connected(bool connected) {
  if (connected == connected_) return;
  connected_ = connected;
  if (!connected) {
    paused_by_connection_ = phase() == Phase::playing || phase() == Phase::countdown;
    phases_.pause();
    return;
  }
  // A server that has restarted knows no teams. Players who return keep their side.
  deal_teams(false);
  if (paused_by_connection_) resume();
}

Match::Output Match::step(const Tally& tally) {
  // For a moment after a change of mode, the tally still has the old number of teams.
  tally_ = with_team_count(tally, team_count(settings()));
  play();
  if (options_.automatic && phase() == Phase::lobby && tally_.players() > 0) start_round();

  const Phase shown_before = world_.phase;
  update_world();
  if (ticks_ % ticks_per_world == 0 || world_.phase != shown_before) publish();
  ++ticks_;
  return std::exchange(output_, {});
}

void Match::start_round() {
  if (!phases_.between_rounds() || !connected_ || !has_rounds_left()) return;
  const Settings of_this_round = settings();
  deal_teams(true);
  phases_.start();
  agreement_ = {};
  output_.recording.emplace_back(recording::Began{of_this_round, phases_.world()});
}

void Match::resume() {
  if (connected_) phases_.resume();
}

void Match::reset() {
  if (!phases_.between_rounds()) output_.recording.emplace_back(recording::Abandoned{});
  phases_.reset();
}

void Match::set_mode(std::string_view name) {
  phases_.set_mode(named<Mode>(name).value_or(settings().mode));
  deal_teams(false);
}

void Match::set_pace(std::string_view name) { phases_.set_pace(named<Pace>(name).value_or(settings().pace)); }

void Match::deal_teams(bool balance) { output_.deals.push_back({team_count(settings()), balance}); }

void Match::play() {
  const bool playing = phase() == Phase::playing;
  const std::optional<Result> result = phases_.step(tally_);
  if (!playing) return;
  agreement_.add(tally_);
  output_.recording.emplace_back(recording::Played{phases_.ticks(), tally_});
  if (result) sum_up(*result);
}

void Match::sum_up(const Result& result) {
  ++rounds_played_;
  summary_ = best_scores_.add(result);
  summary_.agreement = agreement_.by_team(tally_.team_count);
  output_.result = result;
  output_.recording.emplace_back(recording::Ended{result, phases_.world()});
}

void Match::update_world() {
  World next = phases_.world();
  next.events = events_between(world_, next);
  if (next.phase == Phase::results) next.summary = summary_;
  unpublished_events_.insert(unpublished_events_.end(), next.events.begin(), next.events.end());
  world_ = std::move(next);
}

void Match::publish() {
  World world = world_;
  world.events = std::exchange(unpublished_events_, {});
  if (!phases_.between_rounds()) output_.recording.emplace_back(recording::Shown{world});
  world.locked = locked_;
  world.join_hidden = join_hidden_;
  if (!join_hidden_) world.join_url = join_url_;
  output_.published = std::move(world);
}

}  // namespace crowdsnake
