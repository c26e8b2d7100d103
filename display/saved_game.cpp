#include "display/saved_game.hpp"

#include <algorithm>

#include "server/access/keys.hpp"
#include "shared/net/join_address.hpp"
#include "shared/program/log.hpp"
#include "shared/program/wall_clock.hpp"

namespace crowdsnake::display {
namespace {

using server::Slot;

constexpr std::int64_t save_every_seconds = 20;

std::optional<GameRecord> game_in(const Slot::Entry& entry) {
  auto game = decode_game(entry.text);
  return game ? std::optional{std::move(*game)} : std::nullopt;
}

bool is_same_place(const GameRecord& game, const RoomUrl& room, int own_server, bool new_room) {
  if (own_server != 0 || game.own_server != 0) return game.own_server == own_server;
  std::optional<RoomUrl> url = try_room_url(game.room_url);
  if (!url || (new_room && !game.new_room)) return false;
  if (new_room) url->code = room.code;
  return is_same_room(*url, room);
}

// Finds the latest game in this place, and takes a slot. A game that still runs there is about to be replaced, unless
// this one is to have a new room.
Slot take_slot(const server::StateFolder& state, const RoomUrl& room, int own_server, bool new_room,
               GameRecord& latest) {
  const auto choose = [&](const std::vector<Slot::Entry>& entries) {
    std::optional<int> chosen;
    for (const Slot::Entry& entry : entries) {
      const std::optional<GameRecord> game = game_in(entry);
      if (!game || !is_same_place(*game, room, own_server, new_room) || (entry.held && new_room)) continue;
      const bool is_later = std::tie(game->seen, game->started) >= std::tie(latest.seen, latest.started);
      if (is_later) latest = *game;
      if (!entry.held && (is_later || !chosen)) chosen = entry.number;
    }
    return chosen;
  };
  return {state.games_path(), choose};
}

// An option wins over an earlier choice, except where the same command restarts a game that crashed.
template <class Value>
void carry_over(GameRecord::Choice<Value>& choice, std::optional<Value> option, bool after_crash) {
  if (option && !(after_crash && option == choice.option)) choice.chosen.reset();
  choice.option = option;
}

// What only the last command line said does not carry over.
template <class Value>
void carry_over(std::optional<Value>& value, const std::optional<Value>& last_option,
                const std::optional<Value>& option) {
  if (option || value == last_option) value = option;
}

MatchRecord match_options_of(const Options& options) {
  return {.plan = options.plan,
          .teams = options.settings.teams,
          .seconds = options.settings.round_seconds,
          .level = options.level,
          .language = options.language,
          .chat_names = options.chat_names};
}

// A restart goes on with the match, unless its command line asks for something else. Any other start begins anew.
MatchRecord match_after(const GameRecord& last, const Options& options, bool is_restart) {
  const MatchRecord named = match_options_of(options);
  const bool names_other_game = (options.match_is_named && named.plan != last.match_options.plan) ||
                                (options.mode && options.mode != last.mode.option);
  if (is_restart && !last.quit && named == last.match_options && !names_other_game) return last.match;

  const bool names_game = options.match_is_named || options.mode || named.teams;
  MatchRecord match = last.match;
  match.chat_names = named.chat_names;
  if (is_restart && match.is_under_way() && !names_game) {
    if (named.seconds) match.seconds = named.seconds;
    if (named.level) match.level = named.level;
    if (named.language) match.language = named.language;
    return match;
  }
  carry_over(match.plan, last.match_options.plan, named.plan);
  carry_over(match.teams, last.match_options.teams, named.teams);
  carry_over(match.seconds, last.match_options.seconds, named.seconds);
  carry_over(match.level, last.match_options.level, named.level);
  carry_over(match.language, last.match_options.language, named.language);
  if (options.match_is_named || options.mode) match.plan = named.plan;
  match.id = 0;
  return match;
}

}  // namespace

std::vector<GameRecord> SavedGame::running(const server::StateFolder& state) {
  std::vector<GameRecord> games;
  for (const Slot::Entry& entry : Slot::list(state.games_path())) {
    const std::optional<GameRecord> game = game_in(entry);
    if (entry.held && game && !game->remote_key.empty()) games.push_back(*game);
  }
  std::ranges::sort(games, std::greater{}, &GameRecord::started);
  return games;
}

SavedGame::SavedGame(const server::StateFolder& state, const Options& options, RoomUrl room, int own_server)
    : state_(state), room_(std::move(room)), slot_(take_slot(state, room_, own_server, options.new_room, record_)) {
  const bool is_restart = unix_seconds() - record_.seen < restart_seconds;
  if (options.new_room) {
    Random random{server::random_bits()};
    const std::optional<RoomUrl> earlier = try_room_url(record_.room_url);
    room_.code = earlier && is_restart && !options.another_room ? earlier->code : make_room_code(random);
  }
  if (record_.room_url == room_.text()) earlier_remote_key_ = record_.remote_key;
  const MatchRecord match = match_after(record_, options, is_restart);
  carry_over(record_.mode, options.mode, is_restart && !record_.quit);
  carry_over(record_.pace, options.pace, is_restart && !record_.quit);
  record_ = {.room_url = room_.text(),
             .own_server = own_server,
             .new_room = options.new_room || record_.new_room,
             .mode = record_.mode,
             .pace = record_.pace,
             .join_hidden = record_.join_hidden || options.hide_address,
             .match = match,
             .match_options = match_options_of(options),
             .started = unix_milliseconds(),
             .seen = record_.seen};
  save();
}

Settings SavedGame::settings_from(Settings options) const {
  options.mode = record_.mode.chosen.value_or(options.mode);
  options.pace = record_.pace.chosen.value_or(options.pace);
  options.teams = record_.match.teams;
  options.round_seconds = record_.match.seconds;
  return options;
}

void SavedGame::set_links(const std::string& join_url, const RoomInfo& room) {
  if (join_url == record_.join_url && room.remote_key == record_.remote_key) return;
  record_.join_url = join_url;
  record_.remote_key = room.remote_key;
  record_.screen_key = room.screen_key;
  record_.seen = unix_seconds();
  attempt([&] { state_.save_remote_link(room_.code, {join_url, room.remote_key}); });
  save();
}

void SavedGame::note_command(const Command& command, const Match& match) {
  if (command.name == Command::Name::mode) record_.mode.chosen = match.settings().mode;
  if (command.name == Command::Name::pace) record_.pace.chosen = match.settings().pace;
  record_.join_hidden = match.join_hidden();
  save();
}

void SavedGame::set_match(const MatchRecord& match) {
  if (match == record_.match) return;
  record_.match = match;
  record_.seen = unix_seconds();
  save();
}

void SavedGame::note_alive() {
  if (unix_seconds() - record_.seen < save_every_seconds) return;
  record_.seen = unix_seconds();
  save();
}

void SavedGame::note_quit() {
  record_.seen = unix_seconds();
  record_.quit = true;
  save();
}

void SavedGame::save() {
  if (record_ == saved_) return;
  saved_ = record_;
  attempt([this] { slot_.write(encode(record_)); });
}

void SavedGame::attempt(const std::function<void()>& write) {
  try {
    write();
  } catch (const std::system_error& error) {
    if (warned_) return;
    warned_ = true;
    log::warn(
        "Cannot write in {}: {}. A restart would forget the standings, the game, the pace and whether the address is "
        "hidden, and `crowdsnake remote` may not find this room.",
        state_.path().string(), error.code().message());
  }
}

}  // namespace crowdsnake::display
