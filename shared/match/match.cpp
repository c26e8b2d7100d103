#include "shared/match/match.hpp"

#include <utility>

#include "shared/base/text.hpp"
#include "shared/match/built_in.hpp"
#include "shared/match/events.hpp"
#include "shared/match/standings.hpp"

namespace crowdsnake {
namespace {

MatchRecord completed_by(const Settings& settings, MatchRecord record) {
  if (!record.teams && settings.teams >= fewest_rivals) record.teams = settings.teams;
  if (!record.seconds) record.seconds = settings.round_seconds;
  return record;
}

std::optional<std::string> language_in(const Command& command) {
  return command.value == Command::no_language ? std::nullopt : std::optional{command.value};
}

// A replay is of one round, and the same whichever match it was played in.
World without_match(World world) {
  world.match.reset();
  world.round_id.reset();
  world.step.reset();
  world.choices.reset();
  world.rankings_off = false;
  world.resting_off = false;
  world.team_codes = false;
  world.chat.reset();
  return world;
}

Honours without_chat_names(Honours honours) {
  for (Honours::Best& best : honours.best) best.chat_name.clear();
  for (Honours::Award& award : honours.awards) award.chat_name.clear();
  return honours;
}

}  // namespace

Match::Match(const Settings& settings, const Options& options, const MatchRecord& record)
    : options_(options),
      settings_(settings),
      progress_(completed_by(settings, record), options.id_seed),
      phases_(progress_.for_lobby(settings)),
      join_hidden_(options.join_hidden),
      desk_(options.stack_keys),
      world_(phases_.world()) {
  settings_.round_seconds = this->record().seconds;
  if (this->record().teams) settings_.teams = this->record().teams;
  if (progress_.is_decided()) show(Card::podium);
  add_match(world_);
}

void Match::obey(const Command& command) {
  switch (command.name) {
    case Command::Name::next: take_next_step(); break;
    case Command::Name::start: start_round(); break;
    case Command::Name::end: phases_.end(); break;
    case Command::Name::pause: phases_.pause(); break;
    case Command::Name::resume: resume(); break;
    case Command::Name::reset: reset(); break;
    case Command::Name::mode: set_mode(command.value); break;
    case Command::Name::pace: set_pace(command.value); break;
    case Command::Name::match: set_match(command.value); break;
    case Command::Name::teams: set_teams(command.value); break;
    case Command::Name::seconds: set_seconds(command.value); break;
    case Command::Name::level: set_level(command.value); break;
    case Command::Name::rankings: set_switch(&MatchRecord::rankings_off, Switch::off, command.value); break;
    case Command::Name::resting: set_switch(&MatchRecord::resting_off, Switch::off, command.value); break;
    case Command::Name::team_codes: set_switch(&MatchRecord::team_codes, Switch::on, command.value); break;
    case Command::Name::chat_names: set_switch(&MatchRecord::chat_names, Switch::on, command.value); break;
    case Command::Name::language: progress_.set_language(language_in(command)); break;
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

void Match::set_honours(Honours honours) {
  if (RoundId{honours.match, honours.round} != progress_.round_id(true)) return;
  honours.best.resize(std::min(honours.best.size(), Honours::most));
  honours.awards.resize(std::min(honours.awards.size(), Honours::most));
  summary_.hints = std::exchange(honours.hints, std::nullopt);
  honours_ = std::move(honours);
}

Match::Output Match::step(const Tally& tally) {
  count(tally);
  play();
  go_on_unasked();
  // The next round of a match may have other teams than those just counted.
  if (tally_.team_count != phases_.teams()) {
    tally_ = with_team_count(tally_, phases_.teams());
    desk_tally_ = with_team_count(desk_tally_, phases_.teams());
  }

  const bool is_due = ticks_ % ticks_per_world_ == 0 || phase() != world_.phase;
  if (is_due || options_.every_tick) update_world();
  if (is_due) publish();
  ++ticks_;
  return std::exchange(output_, {});
}

bool Match::has_rounds_left() const {
  if (options_.one_match && played_final_ && !is_unattended()) return false;
  return !options_.rounds || rounds_played_ < *options_.rounds;
}

std::optional<Step> Match::next_step() const {
  if (phase() == Phase::paused && connected_) return Step::resume;
  if (!phases_.between_rounds()) return std::nullopt;
  if (card_ == Card::podium) {
    return ticks_ - shown_since_ >= podium_guard_ticks ? std::optional{Step::lobby} : std::nullopt;
  }
  if (progress_.is_decided()) return Step::podium;
  if (!has_rounds_left()) return std::nullopt;
  if (!progress_.is_match() || card_ == Card::title) return connected_ ? std::optional{Step::start} : std::nullopt;
  return phase() == Phase::results && !card_ && progress_.has_just_scored() ? Step::standings : Step::title;
}

void Match::take_next_step() {
  const std::optional<Step> next = next_step();
  if (!next) return;
  switch (*next) {
    case Step::title: return show(Card::title);
    case Step::start: return start_round();
    case Step::resume: return resume();
    case Step::standings: return show(Card::standings);
    case Step::podium: return show(Card::podium);
    case Step::lobby: return reset();
  }
}

void Match::show(Card card) {
  card_ = card;
  shown_since_ = ticks_;
  if (card == Card::title) practise(progress_.for_next_round(settings_));
}

void Match::start_round() {
  if (progress_.is_decided()) return take_next_step();
  if (!phases_.between_rounds() || !connected_ || !has_rounds_left()) return;
  const Settings of_this_round = progress_.for_next_round(settings_);
  ++settings_.seed;
  card_.reset();
  progress_.begin_round();
  phases_.start(of_this_round);
  // Nobody is moved away from points that they have helped to win.
  deal_teams(!progress_.has_points());
  agreement_ = {};
  output_.recording.emplace_back(recording::Began{of_this_round, phases_.world()});
}

void Match::resume() {
  if (connected_) phases_.resume();
}

void Match::reset() {
  if (!phases_.between_rounds()) output_.recording.emplace_back(recording::Abandoned{});
  if (progress_.is_decided()) progress_.start_over();
  card_.reset();
  shown_since_ = ticks_;
  practise(progress_.for_lobby(settings_));
}

void Match::practise(const Settings& settings) {
  const int teams_before = phases_.teams();
  phases_.reset(settings);
  if (phases_.teams() != teams_before) deal_teams(false);
}

// A mode is a choice of free play.
void Match::set_mode(std::string_view name) {
  const std::optional<Mode> mode = named<Mode>(name);
  if (!mode || !phases_.between_rounds() || progress_.is_under_way()) return;
  if (progress_.is_match()) progress_.set_plan(std::nullopt);
  settings_.mode = *mode;
  reset();
}

void Match::set_pace(std::string_view name) {
  if (!phases_.between_rounds()) return;
  settings_.pace = named<Pace>(name).value_or(settings_.pace);
  refresh_lobby();
}

void Match::set_level(std::string_view name) {
  const std::optional<Level> level = named<Level>(name);
  if (!level || !phases_.between_rounds()) return;
  progress_.set_level(*level);
  refresh_lobby();
}

void Match::refresh_lobby() {
  const bool shows_match = card_ || (progress_.is_match() && phase() == Phase::results);
  if (!shows_match) reset();
}

void Match::set_match(std::string_view name) {
  const std::optional<MatchName> chosen = named<MatchName>(name);
  if (!chosen || !phases_.between_rounds()) return;
  progress_.set_plan(built_in_plan(*chosen));
  reset();
}

void Match::set_teams(std::string_view number) {
  const int teams = parse_number<int>(number).value_or(0);
  if (teams < fewest_rivals || teams > max_teams || !phases_.between_rounds() || progress_.has_points()) return;
  settings_.teams = teams;
  progress_.set_teams(teams);
  reset();
}

// A running round keeps its length, which its replay has already named.
void Match::set_seconds(std::string_view number) {
  const int seconds = parse_number<int>(number).value_or(-1);
  if (seconds < 0 || seconds > longest_round_seconds) return;
  settings_.round_seconds = seconds == 0 ? std::nullopt : std::optional{seconds};
  progress_.set_seconds(settings_.round_seconds);
}

void Match::set_switch(bool MatchRecord::* which, Switch meaning, std::string_view value) {
  if (const std::optional<Switch> position = named<Switch>(value)) progress_.set_switch(which, position == meaning);
}

void Match::deal_teams(bool balance) { output_.deals.push_back({phases_.teams(), balance}); }

void Match::count(const Tally& crowd) {
  const int teams = phases_.teams();
  tally_ = crowd;
  if (desk_.was_touched()) {
    desk_tally_ = desk_.count(teams, time_of_tick(ticks_));
    tally_ += desk_tally_;
  }
  // For a moment after a change of mode, the tally still has the old number of teams.
  if (tally_.team_count != teams) tally_ = with_team_count(tally_, teams);
  empty_ticks_ = crowd.players() > bots_ ? 0 : empty_ticks_ + 1;
}

void Match::play() {
  const std::int64_t ticks_before = phases_.ticks();
  const bool playing = phase() == Phase::playing;
  const std::optional<Result> result = phases_.step(tally_);
  if (playing && phases_.ticks() > ticks_before) {
    agreement_.add(tally_);
    output_.recording.emplace_back(recording::Played{phases_.ticks(), tally_});
  }
  if (result) sum_up(*result);
}

void Match::sum_up(const Result& result) {
  ++rounds_played_;
  summary_ = best_scores_.add(phases_.settings(), result);
  summary_.agreement = agreement_.by_team(tally_.team_count);
  output_.result = result;
  output_.recording.emplace_back(recording::Ended{result, phases_.world()});
  shown_since_ = ticks_;
  progress_.finish_round(result.scores);
  if (!progress_.is_decided()) return;
  played_final_ = true;
  output_.standings = {record().points, sole_leader(record().points)};
}

// For how long the results, the card or the lobby stay up. None where they wait for the host.
std::optional<int> Match::ticks_to_show() const {
  if (!card_ && phase() != Phase::results) {
    const bool starts_soon = phase() == Phase::lobby && is_unattended() && tally_.players() > 0;
    return starts_soon ? std::optional{lobby_ticks} : std::nullopt;
  }
  if (!progress_.is_match()) {
    return options_.automatic || options_.rounds ? std::optional{Phases::results_ticks} : std::nullopt;
  }
  if (!options_.automatic && !is_unattended() && has_rounds_left()) return std::nullopt;
  return card_ == Card::podium ? podium_ticks : card_ticks;
}

void Match::go_on_unasked() {
  if (phase() == Phase::lobby && !card_ && tally_.players() == 0) shown_since_ = ticks_;
  if (const std::optional<int> limit = ticks_to_show(); limit && ticks_ - shown_since_ >= *limit) {
    const bool match_goes_on = progress_.is_decided() || (progress_.is_match() && has_rounds_left());
    if (match_goes_on) {
      take_next_step();
    } else {
      reset();
    }
  }
  const bool starts_at_once = options_.automatic && !is_unattended() && tally_.players() > 0;
  if (starts_at_once && phase() == Phase::lobby && !card_) take_next_step();
}

void Match::update_world() {
  World next = phases_.world();
  next.events = events_between(world_, next);
  if (next.phase == Phase::results) next.summary = summary_;
  if (const std::optional<int> limit = ticks_to_show()) {
    const std::int64_t ticks_left = std::max<std::int64_t>(shown_since_ + *limit - ticks_, 0);
    next.seconds_left = static_cast<double>(ticks_left) / ticks_per_second;
    next.next = after_results();
  }
  add_match(next);
  unpublished_events_.insert(unpublished_events_.end(), next.events.begin(), next.events.end());
  world_ = std::move(next);
}

void Match::add_match(World& world) const {
  const bool after_round = phase() == Phase::results || card_ == Card::podium;
  const RoundId round = progress_.round_id(after_round);
  world.match = progress_.state(phase(), card_, settings_);
  if (after_round || phase() != Phase::lobby) world.round_id = round;
  const bool has_honours = honours_ && RoundId{honours_->match, honours_->round} == round;
  if (after_round && has_honours && !record().rankings_off) {
    world.honours = record().chat_names ? *honours_ : without_chat_names(*honours_);
  }
  world.chat = chat_;
  if (world.chat) world.chat->names = record().chat_names;
  world.step = next_step();
  world.choices = progress_.choices(settings_);
  if (phases_.between_rounds()) world.offers = built_in_offers();
  world.rankings_off = record().rankings_off;
  world.resting_off = record().resting_off;
  world.team_codes = record().team_codes;
}

std::optional<Next> Match::after_results() const {
  if (next_step() == Step::podium) return std::nullopt;
  if (!has_rounds_left()) return Next::exit;
  if (progress_.is_match()) return std::nullopt;
  return options_.automatic && tally_.players() > 0 ? Next::round : Next::lobby;
}

void Match::publish() {
  World& world = output_.published.emplace(world_);
  world.events = std::exchange(unpublished_events_, {});
  if (options_.records_worlds && !phases_.between_rounds()) {
    output_.recording.emplace_back(recording::Shown{without_match(world)});
  }
  world.join_hidden = join_hidden_;
  if (!join_hidden_) world.join_url = entrance_.join_url;
  world.locked = entrance_.locked;
  world.waiting = entrance_.waiting;
  world.more_addresses = entrance_.more_addresses;
  if (nobody_joins()) world.trouble = Trouble::nobody_joins;
  if (entrance_.no_network) world.trouble = Trouble::no_network;
  if (desk_tally_.players() > 0) world.desk = desk_tally_;
}

}  // namespace crowdsnake
