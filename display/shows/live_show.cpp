#include "display/shows/live_show.hpp"

#include <fmt/ranges.h>

#include "display/facts.hpp"
#include "server/access/keys.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::display {

LiveShow::LiveShow(const Options& options, Network& network, std::optional<Recorder> recorder)
    : options_(options),
      network_(network),
      server_(network.connection()),
      saved_(network.saved_game()),
      recorder_(std::move(recorder)),
      match_(saved_.settings_from(options.settings),
             {.automatic = options.automatic,
              .rounds = options.rounds,
              .join_hidden = saved_.join_hidden(),
              .stack_keys = options.stack_keys,
              .one_match = options.exits_after_match(),
              .id_seed = server::random_bits()},
             saved_.match()),
      address_(saved_.room()) {
  match_.set_bots(options.bots);
  scene_.room_code = saved_.room().code;
  scene_.world = match_.world();
  tick();
}

// The keys give the same commands as the remote.
void LiveShow::act(Action action) {
  using Name = Command::Name;
  const bool paused = match_.phase() == Phase::paused;
  clicker_.note(action);
  if (scene_.proposed_match) return answer_proposal(action);
  switch (action) {
    case Action::start:
    case Action::forward: return obey({Name::next});
    case Action::end: return obey({Name::end});
    case Action::match: return choose_next_match();
    case Action::teams: return choose_next_teams();
    case Action::team_codes: return toggle_team_codes();
    case Action::blank:
    case Action::pause: return obey({paused ? Name::resume : Name::pause});
    case Action::reset: return obey({Name::reset});
    case Action::mode: return obey({Name::mode, std::string{name_of(next_after(match_.settings().mode))}});
    case Action::pace: return obey({Name::pace, std::string{name_of(next_after(match_.settings().pace))}});
    case Action::level: return choose_next_level();
    case Action::hide_address: return obey({match_.join_hidden() ? Name::show : Name::hide});
    case Action::lock: return server_.send(pack(Command{scene_.locked ? Name::unlock : Name::lock}));
    case Action::admit: return server_.send(pack(Command{Name::admit}));
    case Action::next_address: return obey({Name::next_address});
    default: return;
  }
}

bool LiveShow::shows_lobby() const { return match_.phase() == Phase::lobby && !match_.card(); }

void LiveShow::choose_next_match() {
  if (!shows_lobby()) return;
  const MatchRecord& record = match_.record();
  const std::optional<MatchName> chosen = record.plan ? named<MatchName>(record.plan->name) : std::nullopt;
  const MatchName next = next_after(chosen.value_or(MatchName::free));
  if (record.is_under_way()) {
    scene_.proposed_match = next;
  } else {
    obey({Command::Name::match, std::string{name_of(next)}});
  }
}

// Only Enter says yes, so that neither a second O nor a clicker drops the standings.
void LiveShow::answer_proposal(Action action) {
  const std::optional<MatchName> proposed = scene_.proposed_match;
  scene_.proposed_match.reset();
  if (proposed && action == Action::start) obey({Command::Name::match, std::string{name_of(*proposed)}});
}

// This and the teams' codes mean nothing for a lone snake, so the first press brings teams in.
void LiveShow::choose_next_teams() {
  if (!shows_lobby()) return;
  const int teams = match_.tally().team_count;
  if (teams == 1) return obey({Command::Name::mode, std::string{name_of(Mode::teams)}});
  const int chosen = match_.record().teams.value_or(teams);
  obey({Command::Name::teams, std::to_string(chosen == max_teams ? fewest_rivals : chosen + 1)});
}

void LiveShow::toggle_team_codes() {
  if (!shows_lobby()) return;
  const bool has_teams = match_.tally().team_count > 1;
  if (!has_teams) obey({Command::Name::mode, std::string{name_of(Mode::teams)}});
  const bool are_shown = has_teams && match_.record().team_codes;
  obey({Command::Name::team_codes, std::string{name_of(are_shown ? Switch::off : Switch::on)}});
}

void LiveShow::choose_next_level() {
  const World world = match_.world();
  if (world.level && offers_level(world)) obey({Command::Name::level, std::string{name_of(next_after(*world.level))}});
}

void LiveShow::apply(const Input::Change& change) {
  const Clicker::Meaning meaning = clicker_.meaning_of(change, match_.record().plan.has_value());
  if (meaning == Clicker::Meaning::vote) match_.apply(change);
  if (meaning == Clicker::Meaning::next) obey({Command::Name::next});
}

void LiveShow::tick() {
  const ServerConnection::News news = server_.take_news();
  follow_connection(news.connection);
  if (news.room) follow_room(*news.room);
  for (const Command& command : news.commands) obey(command);
  const std::optional<ChatBridge>& bridge = network_.chat();
  if (bridge) match_.set_chat(bridge->chat());
  if (news.honours) match_.set_honours(bridge ? bridge->with_chat_names(*news.honours) : *news.honours);

  const Match::Output output = match_.step(news.tally);
  // First, so that no standings are shown that a crash could still lose.
  saved_.set_match(match_.record());
  pass_on(output);

  // The remote may have moved on meanwhile.
  if (!shows_lobby() || !match_.record().is_under_way()) scene_.proposed_match.reset();
  scene_.has_clicker = clicker_.is_seen();
  scene_.nobody_joins = match_.nobody_joins();
  scene_.join_hidden = match_.join_hidden();
  scene_.tally = match_.tally();
  scene_.advance(match_.world());
  saved_.note_alive();
  if (!match_.has_rounds_left()) ++ticks_since_end_;
}

// After the last round the results stay up for a while. Without a screen, that is until the players have their reports.
bool LiveShow::is_over() const {
  if (match_.has_rounds_left()) return false;
  return options_.view == ViewKind::none ? ticks_since_end_ >= ticks_for_reports : match_.phase() != Phase::results;
}

void LiveShow::follow_connection(int connection) {
  if (connection == connection_) return;
  connection_ = connection;
  scene_.connected = connection != 0;
  // The last one is lost, also where the next was made within the same tick.
  match_.set_connected(false);
  match_.set_connected(scene_.connected);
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
  match_.set_entrance({address_.url(), room_.locked, room_.waiting, address_.is_offline(), address_.has_choices()});
  if (!room_.remote_key.empty()) saved_.set_links(address_.url(), room_);
  if (scene_.join_url == address_.url()) return;
  scene_.join_url = address_.url();
  scene_.qr = make_qr_code(scene_.join_url);
  scene_.team_qrs.clear();
  for (int team = 0; team < max_teams; ++team) scene_.team_qrs.push_back(make_qr_code(team_url(scene_.join_url, team)));
  log::info("Join at {}{}", scene_.join_url, scene_.room_code.empty() ? "" : " (room " + scene_.room_code + ")");
}

void LiveShow::obey(const Command& command) {
  match_.obey(command);
  saved_.note_command(command, match_);
  if (command.name == Command::Name::next_address) {
    address_.choose_next();
    show_address();
  }
  if (command.name == Command::Name::bots) match_.set_bots(network_.set_bots(std::stoi(command.value)));
}

void LiveShow::pass_on(const Match::Output& output) {
  for (const Teams& deal : output.deals) server_.send(pack(deal));
  if (recorder_) recorder_->take(output.recording);
  if (const std::optional<Result>& result = output.result) {
    scene_.result = result;
    scene_.standings = output.standings;
    log::info("Round {} ({}, seed {}) ended: {}", match_.rounds_played(), name_of(result->mode), result->seed,
              fmt::join(result->scores, " to "));
  }
  if (output.standings) log::info("The match ended: {}", fmt::join(output.standings->points, " to "));
  if (output.published) server_.send(pack(*output.published));
}

}  // namespace crowdsnake::display
