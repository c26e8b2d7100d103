// A room's life, and its players and watchers. room_match.cpp and room_console.cpp have its other two sides.

#include "server/room/room.hpp"

#include "shared/protocol/hint_text.hpp"

namespace crowdsnake::server {

Room::Room(Services& services, std::string code, std::function<void()> closing)
    : services_(services),
      code_(std::move(code)),
      closing_(std::move(closing)),
      door_(services.state.door_path(services.number, code_), services.scheduler.since_1970() / 1s),
      keys_(services.keys, code_, std::max(services.first_key_edition, door_.record().renewed_at)),
      feed_(services.scheduler, services.metrics),
      tally_timer_(services.scheduler, [this] { publish_tally(); }),
      controls_(services, feed_, {.info = [this] { return info(); }, .details = [this] { return details(); }}),
      relay_(services.cluster->relay_for(code_, *this)),
      numbers_(services, code_),
      players_(
          services, code_, door_, *relay_, relay_->shared_numbers() != nullptr ? *relay_->shared_numbers() : numbers_,
          [this](const std::string& address) {
            return keys_.is_at_host(address) || door_.record().shared_addresses.contains(address);
          },
          [this] { recount_soon(); }),
      scorekeeper_(services, code_, players_.roster(), door_, *relay_,
                   {.say_changed =
                        [this](const Player& player) {
                          if (player.socket != nullptr) player.socket->send(status_for(player, feed_.status()));
                          recount_soon();
                        },
                    .ranked = [this](const Honours& honours) { announce(honours); }}),
      watchers_(services, door_),
      doorkeeper_(services.scheduler, door_, players_, watchers_, *relay_, [this] { return has_display(); }),
      hang_detector_(services.scheduler, [this] { clear_world(); }),
      display_left_(now()) {}

std::optional<Room::Seat> Room::attach_player(Socket& socket, std::string_view token, const Origin& origin,
                                              bool watches, std::optional<int> team, bool alone) {
  attend();
  Player* player = players_.connect(socket, token, origin, team);
  if (player == nullptr) return std::nullopt;
  // From anyone else, that would be a way to herd a whole room into one team.
  if (alone && is_at_host(origin.address)) players_.reserve_team(*player, team ? team : player->ticket.pick);
  socket.admit({.watches = watches});
  if (watches) publish_tally();
  // Its subscription sends the status.
  socket.expect_two();
  players_.welcome(*player);
  return Seat{player->seat, player->ticket.id};
}

void Room::detach_player(const Seat& seat, const Socket& socket, bool keeps_place) {
  players_.disconnect(seat.id, socket, keeps_place);
}

void Room::send_status(const Seat& seat, Socket& socket, const Packet& status, std::uint32_t& report_edition) {
  Player* player = roster().at(seat.ballot);
  if (player == nullptr || player->socket != &socket) return;
  if (players_.renew_token(*player)) {
    socket.expect_two();
    players_.welcome(*player);
  }
  const bool may_have_news = report_edition != scorekeeper_.edition();
  const std::optional<Report> report = may_have_news ? scorekeeper_.report_for(*player) : std::nullopt;
  if (report) socket.expect_two();
  socket.send(status_for(*player, status));
  if (!report) return;
  report_edition = scorekeeper_.edition();
  socket.send(pack(*report));
}

Packet Room::status_for(const Player& player, const Packet& status) const {
  const int points = scorekeeper_.points_of(player);
  const Say say = players_.roster().ballots().say_of(player.seat);
  const std::optional<int> hint = fog_.hint_of(player.ticket.number);
  const bool has_account = points != 0 || say != Say::counts;
  if (feed_.phase() == Phase::waiting || (!has_account && !hint)) return status;
  std::string text = has_account ? personalise(*status.text, points, say) : *status.text;
  if (hint) text = with_hint(std::move(text), *hint);
  return make_packet(Packet::Kind::status, std::move(text));
}

std::expected<Room::Posted, Refusal> Room::post(const Players::Post& post) {
  attend();
  const auto outcome = players_.post(post);
  if (!outcome) return std::unexpected{outcome.error()};
  const auto& [welcome, player] = *outcome;
  if (player == nullptr) return Posted{pack(welcome), feed_.status()};
  const std::optional<Report> report = scorekeeper_.report_for(*player);
  return Posted{pack(welcome), status_for(*player, feed_.status()), report ? pack(*report) : Packet{}};
}

std::optional<Feed::Board> Room::attach_watcher(Socket& socket, const Origin& origin, const std::string& screen_name) {
  attend();
  return watchers_.attach(socket, origin, claim_of(origin.address, screen_name), screen_name);
}

bool Room::may_watch(const std::string& address, const std::string& screen_name) {
  return !watchers_.is_removed(address, claim_of(address, screen_name));
}

bool Room::is_at_host(const std::string& address) {
  return keys_.is_at_host(address) || services_.networks.is_own(address, now());
}

Watchers::Claim Room::claim_of(const std::string& address, const std::string& screen_name) {
  using Claim = Watchers::Claim;
  if (keys_.is_screen_key(screen_name)) return Claim::screen_key;
  const bool at_host = is_at_host(address);
  if (screen_name.empty()) return at_host ? Claim::at_host : Claim::none;
  return at_host ? Claim::page_at_host : Claim::page;
}

Room::Latest Room::latest(bool with_board) {
  if (!with_board) return {feed_.status()};
  // The feed's tally may be a batch behind.
  publish_tally();
  return {feed_.status(), feed_.tally(), feed_.world()};
}

void Room::note_poll(std::optional<Console> console) {
  if (!console) {
    last_poll_.watcher = now();
  } else if (console->is_stage) {
    last_poll_.stage = now();
  } else {
    last_poll_.remote = now();
  }
  attend();
}

bool Room::knows(const std::string& address) {
  return keys_.is_at_host(address) || players_.roster().players_at(address) > 0;
}

void Room::close(const Refusal& refusal) {
  if (hosted_) hosted_->close();
  players_.expel([](const Player& /*player*/) { return true; }, refusal);
  controls_.refuse_all(refusal);
  watchers_.expel_all(refusal);
  numbers_.erase();
  scorekeeper_.erase();
  const std::int64_t second = services_.scheduler.since_1970() / 1s;
  if (hosted_) return door_.erase(second);
  door_.lapse(second);
}

}  // namespace crowdsnake::server
