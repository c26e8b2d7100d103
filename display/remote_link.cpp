#include "display/remote_link.hpp"

#include <fmt/format.h>

#include <thread>

#include "display/host_key.hpp"
#include "display/saved_game.hpp"
#include "server/access/keys.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::display {
namespace {

constexpr Duration patience = 10s;

bool plays_at(const GameRecord& game, const RoomUrl& room) {
  const auto leads_there = [&](const std::string& text) {
    const std::optional<RoomUrl> url = try_room_url(text);
    return url && is_same_room(*url, room);
  };
  return leads_there(game.room_url) || leads_there(game.join_url);
}

std::optional<GameRecord> find_game(const server::StateFolder& state, const std::optional<RoomUrl>& room) {
  for (const GameRecord& game : SavedGame::running(state)) {
    if (!room || plays_at(game, *room)) return game;
  }
  return std::nullopt;
}

HostLinks links_of(const GameRecord& game, const std::optional<RoomUrl>& room) {
  return {{room ? room->text() : game.join_url, game.remote_key}, game.screen_key};
}

[[noreturn]] void refuse_without_game(const server::StateFolder& state, const std::optional<RoomUrl>& room) {
  if (room && !room->code.empty() && !state.load_remote_link(room->code)) {
    throw std::runtime_error("Room " + room->code + " has not been hosted from here.");
  }
  if (room) throw std::runtime_error("No game that runs here plays at " + room->text() + ". Start it first.");
  if (!exists(state.games_path())) {
    throw std::runtime_error("No game has been hosted from here yet. Start one first, or give its URL.");
  }
  throw std::runtime_error("No game is running here. Start one first, or give its URL.");
}

// Enters as a remote, gives the command if there is one, and returns what the server said of the room.
RoomInfo visit(Client::Options options, const std::function<std::string()>& key, std::optional<Command> command) {
  EventLoop loop;
  RoomInfo room;
  std::optional<std::string> failure = "the server does not answer";
  std::optional<Client> client;
  const auto end = [&](std::optional<std::string> reason) {
    failure = std::move(reason);
    loop.stop();
  };
  const auto opened = [&] {
    client->send(pack(Hello{key()}));
    if (command) client->send(pack(*command));
  };
  const auto received = [&](std::string_view text) {
    const Message message = decode(text);
    if (const auto* info = std::get_if<RoomInfo>(&message)) room = *info;
    if (const auto* error = std::get_if<Error>(&message)) end(printable(error->message));
    if (command ? std::holds_alternative<Done>(message) : std::holds_alternative<RoomInfo>(message)) end(std::nullopt);
  };
  const auto closed = [&](const Disconnect& disconnect) {
    if (!failure) return;
    const bool wrong_key = disconnect.close_code == refusal::bad_key.close_code;
    end(wrong_key ? "the key is wrong or has been renewed; run this where the game runs" : disconnect.reason);
  };
  const std::string url = options.room.text();
  options.path = "ws/remote";
  client.emplace(loop, std::move(options), Client::Handlers{opened, received, closed});
  Timer give_up{loop, [&] { loop.stop(); }};
  give_up.after(patience);
  loop.run();
  if (failure) throw std::runtime_error(fmt::format("No remote for {}: {}", url, *failure));
  return room;
}

// Only the server knows whether it runs the match itself.
HostLinks with_stage(HostLinks links, const GameRecord& game) {
  if (game.own_server == 0) return links;
  const auto key = [&] { return game.remote_key; };
  if (visit({.room = parse_room_url(game.room_url)}, key, std::nullopt).hosted) {
    links.stage = game.room_url + "host#" + game.remote_key;
  }
  return links;
}

// A main room's first remote key follows from the host key. A coded room's does too, but is its own host's alone.
HostLinks derive_links(const server::StateFolder& state, const RoomUrl& room) {
  const HostKey host_key = host_key_for(room, state);
  int server_number = 1;
  const auto object_to_peer = [&](const std::string& address) {
    server_number = state.find_server(address, room.port).value_or(1);
    return host_key.object_to_peer ? host_key.object_to_peer(address) : std::nullopt;
  };
  const auto key = [&] { return server::Keys{host_key.key}.remote_key("", server_number - 1); };
  const RoomInfo info = visit({.room = room, .object_to_peer = object_to_peer}, key, std::nullopt);
  return {{room.text(), key()}, printable(info.screen_key)};
}

}  // namespace

HostLinks find_links(const server::StateFolder& state, const std::optional<RoomUrl>& room) {
  if (const auto game = find_game(state, room)) return with_stage(links_of(*game, room), *game);
  if (room && room->code.empty()) return derive_links(state, *room);
  refuse_without_game(state, room);
}

HostLinks renew_links(const server::StateFolder& state, const std::optional<RoomUrl>& room) {
  const std::optional<GameRecord> game = find_game(state, room);
  if (!game) refuse_without_game(state, room);
  const RoomUrl url = parse_room_url(game->room_url);
  visit({.room = url}, [&] { return game->remote_key; }, Command{.name = Command::Name::renew, .id = 1});

  // Only the game is told the new key.
  for (const Time end = Clock::now() + patience; Clock::now() < end; std::this_thread::sleep_for(20ms)) {
    const std::optional<GameRecord> renewed = find_game(state, url);
    if (renewed && renewed->remote_key != game->remote_key) return with_stage(links_of(*renewed, room), *renewed);
  }
  throw std::runtime_error("The old link has ended, but the game has not saved a new one. Is it still running?");
}

}  // namespace crowdsnake::display
