#include "shared/match/match.hpp"

#include <utility>

#include "shared/match/events.hpp"

namespace crowdsnake {

Match::Match(const Settings& settings, const Options& options)
    : options_(options),
      phases_(settings, options.automatic || options.rounds),
      join_hidden_(options.join_hidden),
      desk_(options.stack_keys),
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
    case Command::Name::press:
      desk_.hold(command.device, Buttons::from_mask(command.buttons), time_of_tick(ticks_));
      break;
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
  count(tally);
  play();
  if (options_.automatic && phase() == Phase::lobby && tally_.players() > 0) start_round();

  const bool is_due = ticks_ % ticks_per_world == 0 || phase() != world_.phase;
  if (is_due || options_.every_tick) update_world();
  if (is_due) publish();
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

void Match::count(const Tally& crowd) {
  const int teams = team_count(settings());
  desk_tally_ = desk_.count(teams, time_of_tick(ticks_));
  // For a moment after a change of mode, the tally still has the old number of teams.
  tally_ = with_team_count(crowd + desk_tally_, teams);
  empty_ticks_ = crowd.players() > bots_ ? 0 : empty_ticks_ + 1;
}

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
  if (next.phase == Phase::results && next.seconds_left) next.next = after_results();
  unpublished_events_.insert(unpublished_events_.end(), next.events.begin(), next.events.end());
  world_ = std::move(next);
}

Next Match::after_results() const {
  if (!has_rounds_left()) return Next::exit;
  return options_.automatic && tally_.players() > 0 ? Next::round : Next::lobby;
}

void Match::publish() {
  World world = world_;
  world.events = std::exchange(unpublished_events_, {});
  if (!phases_.between_rounds()) output_.recording.emplace_back(recording::Shown{world});
  world.join_hidden = join_hidden_;
  if (!join_hidden_) world.join_url = entrance_.join_url;
  world.locked = entrance_.locked;
  world.waiting = entrance_.waiting;
  world.more_addresses = entrance_.more_addresses;
  if (nobody_joins()) world.trouble = Trouble::nobody_joins;
  if (entrance_.no_network) world.trouble = Trouble::no_network;
  if (desk_tally_.players() > 0) world.desk = desk_tally_;
  output_.published = std::move(world);
}

}  // namespace crowdsnake
