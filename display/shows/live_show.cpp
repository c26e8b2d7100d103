#include "display/shows/live_show.hpp"

#include <fmt/ranges.h>

#include "shared/program/log.hpp"

namespace crowdsnake::display {

LiveShow::LiveShow(const Options& options, Network& network, std::optional<Recorder> recorder)
    : options_(options),
      network_(network),
      server_(network.connection()),
      saved_(network.saved_game()),
      recorder_(std::move(recorder)),
      match_(saved_.settings_from(options.settings), {.automatic = options.automatic,
                                                      .rounds = options.rounds,
                                                      .join_hidden = saved_.join_hidden(),
                                                      .stack_keys = options.stack_keys}),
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
  switch (action) {
    case Action::start: return obey({paused ? Name::resume : Name::start});
    case Action::pause: return obey({paused ? Name::resume : Name::pause});
    case Action::reset: return obey({Name::reset});
    case Action::mode: return obey({Name::mode, std::string{name_of(next_after(match_.settings().mode))}});
    case Action::pace: return obey({Name::pace, std::string{name_of(next_after(match_.settings().pace))}});
    case Action::hide_address: return obey({match_.join_hidden() ? Name::show : Name::hide});
    case Action::lock: return server_.send(pack(Command{scene_.locked ? Name::unlock : Name::lock}));
    case Action::admit: return server_.send(pack(Command{Name::admit}));
    case Action::next_address: return obey({Name::next_address});
    default: return;
  }
}

void LiveShow::tick() {
  const ServerConnection::News news = server_.take_news();
  follow_connection(news.connection);
  if (news.room) follow_room(*news.room);
  for (const Command& command : news.commands) obey(command);

  pass_on(match_.step(news.tally));

  scene_.nobody_joins = match_.nobody_joins();
  scene_.join_hidden = match_.join_hidden();
  scene_.tally = match_.tally();
  scene_.advance(match_.world());
  saved_.note_alive();
}

// After the last round the results stay up for a while, if there is a screen to read them on.
bool LiveShow::is_over() const {
  return !match_.has_rounds_left() && (options_.view == ViewKind::none || match_.phase() != Phase::results);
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
  log::info("Join at {}{}", scene_.join_url, scene_.room_code.empty() ? "" : " (room " + scene_.room_code + ")");
}

void LiveShow::obey(const Command& command) {
  match_.obey(command);
  if (command.name == Command::Name::mode) saved_.set_mode(match_.settings().mode);
  if (command.name == Command::Name::pace) saved_.set_pace(match_.settings().pace);
  saved_.set_join_hidden(match_.join_hidden());
  if (command.name == Command::Name::next_address) {
    address_.choose_next();
    show_address();
  }
  if (command.name == Command::Name::bots) match_.set_bots(network_.set_bots(std::stoi(command.value)));
}

void LiveShow::pass_on(const Match::Output& output) {
  for (const Teams& deal : output.deals) server_.send(pack(deal));
  if (recorder_) {
    for (const recording::Entry& entry : output.recording) recorder_->take(entry);
  }
  if (const std::optional<Result>& result = output.result) {
    scene_.result = result;
    log::info("Round {} ({}, seed {}) ended: {}", match_.rounds_played(), name_of(result->mode), result->seed,
              fmt::join(result->scores, " to "));
  }
  if (output.published) server_.send(pack(*output.published));
}

}  // namespace crowdsnake::display
