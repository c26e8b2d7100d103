#include "display/shows/live_show.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "shared/program/log.hpp"

namespace crowdsnake::display {
namespace {

constexpr int ticks_before_advice = 60 * ticks_per_second;

}  // namespace

LiveShow::LiveShow(const Options& options, ServerConnection& server, SavedGame& saved, std::optional<Recorder> recorder)
    : options_(options),
      server_(server),
      saved_(saved),
      recorder_(std::move(recorder)),
      game_(saved.settings_from(options.settings), options.automatic || options.rounds),
      voters_(options.stack_keys),
      address_(saved.room()) {
  scene_.room_code = saved.room().code;
  scene_.join_hidden = saved.join_hidden();
  scene_.starts_itself = options.automatic;
  scene_.world = game_.world();
  tick();
}

// The keys give the same commands as the remote.
void LiveShow::act(Action action) {
  using Name = Command::Name;
  const bool paused = game_.phase() == Phase::paused;
  switch (action) {
    case Action::start: return obey({paused ? Name::resume : Name::start});
    case Action::pause: return obey({paused ? Name::resume : Name::pause});
    case Action::reset: return obey({Name::reset});
    case Action::mode: return obey({Name::mode, std::string{name_of(next_after(game_.settings().mode))}});
    case Action::pace: return obey({Name::pace, std::string{name_of(next_after(game_.settings().pace))}});
    case Action::hide_address: return obey({scene_.join_hidden ? Name::show : Name::hide});
    case Action::lock: return server_.send(pack(Command{scene_.locked ? Name::unlock : Name::lock}));
    case Action::admit: return server_.send(pack(Command{Name::admit}));
    case Action::next_address: address_.choose_next(); return show_address();
    default: return;
  }
}

void LiveShow::tick() {
  const ServerConnection::News news = server_.take_news();
  follow_connection(news.connection);
  if (news.room) follow_room(*news.room);
  for (const Command& command : news.commands) obey(command);

  const int teams = team_count(game_.settings().mode);
  scene_.tally = news.tally + voters_.count(teams, time_of_tick(ticks_));
  scene_.tally.team_count = teams;
  empty_ticks_ = news.tally.players() > options_.bots ? 0 : empty_ticks_ + 1;
  scene_.nobody_joins = empty_ticks_ >= ticks_before_advice;

  step();
  if (options_.automatic && game_.phase() == Phase::lobby && scene_.tally.players() > 0) start_round();
  scene_.advance(game_.world());
  publish();
  saved_.note_alive();
  ++ticks_;
}

// After the last round the results stay up for a while, if there is a screen to read them on.
bool LiveShow::is_over() const {
  return !has_rounds_left() && (options_.view == ViewKind::none || game_.phase() != Phase::results);
}

void LiveShow::follow_connection(int connection) {
  if (std::exchange(connection_, connection) == connection) return;
  scene_.connected = connection != 0;
  if (game_.phase() == Phase::playing || game_.phase() == Phase::countdown) {
    game_.pause();
    paused_by_connection_ = true;
  }
  if (!scene_.connected) return;
  send_teams(false);
  if (std::exchange(paused_by_connection_, false)) game_.resume();
}

void LiveShow::follow_room(RoomInfo room) {
  if (std::optional<RoomUrl> own = options_.server.public_url) {
    own->code = scene_.room_code;
    room.public_url = own->text();
  }
  scene_.locked = room.locked;
  scene_.waiting = room.waiting;
  address_.update(room);
  room_ = std::move(room);
  show_address();
}

void LiveShow::show_address() {
  scene_.more_addresses = address_.has_choices();
  scene_.no_network = address_.is_offline();
  if (!room_.remote_key.empty()) saved_.set_links(address_.url(), room_);
  if (scene_.join_url == address_.url()) return;
  scene_.join_url = address_.url();
  scene_.qr = make_qr_code(scene_.join_url);
  log::info("Join at {}{}", scene_.join_url, scene_.room_code.empty() ? "" : " (room " + scene_.room_code + ")");
}

void LiveShow::obey(const Command& command) {
  switch (command.name) {
    case Command::Name::start: return start_round();
    case Command::Name::pause: return game_.pause();
    case Command::Name::resume: return scene_.connected ? game_.resume() : void();
    case Command::Name::reset:
      if (recorder_) recorder_->abandon();
      return game_.reset();
    case Command::Name::mode:
      game_.set_mode(named<Mode>(command.value).value_or(game_.settings().mode));
      saved_.set_mode(game_.settings().mode);
      return send_teams(false);
    case Command::Name::pace:
      game_.set_pace(named<Pace>(command.value).value_or(game_.settings().pace));
      return saved_.set_pace(game_.settings().pace);
    case Command::Name::hide: return set_join_hidden(true);
    case Command::Name::show: return set_join_hidden(false);
    default: return;
  }
}

void LiveShow::set_join_hidden(bool hidden) {
  scene_.join_hidden = hidden;
  saved_.set_join_hidden(hidden);
}

void LiveShow::start_round() {
  if (!game_.between_rounds() || !scene_.connected || !has_rounds_left()) return;
  const Settings settings = game_.settings();
  send_teams(true);
  game_.start();
  agreement_ = {};
  if (recorder_) recorder_->begin(settings, game_.world());
}

void LiveShow::send_teams(bool balance) { server_.send(pack(Teams{team_count(game_.settings().mode), balance})); }

void LiveShow::step() {
  const bool playing = game_.phase() == Phase::playing;
  const std::optional<Result> result = game_.step(scene_.tally);
  if (!playing) return;
  agreement_.add(scene_.tally);
  if (recorder_) recorder_->add(TickTally{game_.ticks(), scene_.tally});
  if (result) sum_up(*result);
}

void LiveShow::sum_up(const Result& result) {
  ++rounds_played_;
  scene_.rounds_left = has_rounds_left();
  if (recorder_) recorder_->end(result, game_.world());
  log::info("Round {} ({}, seed {}) ended: {}", rounds_played_, name_of(result.mode), result.seed,
            fmt::join(result.scores, " to "));

  const int top = std::ranges::max(result.scores);
  const auto [best, is_first] = best_.try_emplace({result.mode, result.pace}, top);
  scene_.summary = Summary{result, agreement_, is_first ? std::nullopt : std::optional{best->second}};
  best->second = std::max(best->second, top);
}

void LiveShow::publish() {
  if (ticks_ % ticks_per_world != 0 && scene_.world.phase == scene_.previous.phase) return;
  World world = scene_.world;
  if (recorder_) recorder_->add(world);
  world.join_hidden = scene_.join_hidden;
  if (!world.join_hidden) world.join_url = scene_.join_url;
  server_.send(pack(world));
}

}  // namespace crowdsnake::display
