#include "server/room/players.hpp"

namespace crowdsnake::server {

Players::Players(Services& services, std::string room, const Door& door, Relay& relay, std::function<void()> changed)
    : services_(services),
      room_(std::move(room)),
      door_(door),
      relay_(relay),
      changed_(std::move(changed)),
      roster_(relay.numbers()),
      absence_timer_(services.loop, [this] { drop_absent_http_players(); }) {}

Player* Players::connect(Socket& socket, std::string_view token, const std::string& address, Time now) {
  const std::optional<Ticket> ticket = services_.keys.read_token(token, room_);
  Player* player = ticket ? roster_.find(ticket->id) : nullptr;
  if (player == nullptr) {
    if (const Refusal* refusal = refusal_for(ticket, address)) {
      socket.refuse(*refusal);
      return nullptr;
    }
    player = &enter(ticket ? *ticket : roster_.issue(random_bits(), now), address, now);
  }
  if (Socket* older = std::exchange(player->socket, &socket)) older->refuse(refusal::replaced);
  player->last_request = now;
  if (ticket) relay_.player_returned(ticket->id, true);
  return player;
}

void Players::welcome(const Player& player) const {
  if (player.socket != nullptr) player.socket->send(pack(welcome_for(player.ticket)));
}

void Players::disconnect(std::uint64_t id, const Socket& socket, Time now) {
  Player* player = roster_.find(id);
  if (player != nullptr && player->socket == &socket) leave(*player, now);
}

std::variant<Welcome, Refusal> Players::post(const Post& post, Time now) {
  const std::optional<Ticket> ticket = services_.keys.read_token(post.token, room_);
  Player* player = ticket ? roster_.find(ticket->id) : nullptr;
  if (player == nullptr) {
    if (const Refusal* refusal = refusal_for(ticket, post.address)) return *refusal;
    // Nobody counts until they show that the token has reached them, so a retry is never a second voter.
    if (!ticket) return welcome_for(roster_.issue(random_bits(), now));
    player = &enter(*ticket, post.address, now);
  }
  if (player->socket != nullptr && !post.take) return refusal::replaced;
  if (!player->request_limit.allow(now)) return refusal::too_fast;

  if (Socket* older = std::exchange(player->socket, nullptr)) older->refuse(refusal::replaced);
  player->last_request = now;
  relay_.player_returned(ticket->id, post.take);
  absence_timer_.by(now + http_absence);
  if (post.vote) vote(player->seat, *post.vote, now);
  return welcome_for(player->ticket, player->ticket == *ticket ? post.token : "");
}

void Players::set_teams(Teams teams) {
  for (const Player* player : roster_.set_teams(teams)) welcome(*player);
  changed_();
}

void Players::expel(Player& player, const Refusal& refusal, Time now) {
  if (player.socket != nullptr) player.socket->refuse(refusal);
  leave(player, now);
}

std::vector<std::uint64_t> Players::expel(const std::function<bool(const Player&)>& matches, const Refusal& refusal,
                                          Time now) {
  std::vector<std::uint64_t> ids;
  for (const auto& [id, player] : roster_.players()) {
    if (matches(player)) ids.push_back(id);
  }
  for (const std::uint64_t id : ids) expel(roster_.players().at(id), refusal, now);
  return ids;
}

const Refusal* Players::refusal_for(const std::optional<Ticket>& ticket, const std::string& address) const {
  const Refusal* refusal = door_.refusal_for(ticket ? std::optional{ticket->id} : std::nullopt, address);
  return refusal != nullptr ? refusal : services_.capacity.refusal_for(address);
}

Player& Players::enter(const Ticket& ticket, const std::string& address, Time now) {
  const int teams_before = roster_.team_count();
  Player& player = roster_.enter(ticket, services_.capacity.take(address), now);
  if (roster_.team_count() != teams_before) {
    for (const auto& [id, other] : roster_.players()) welcome(other);
  }
  ++services_.metrics.players;
  ++services_.metrics.joins;
  changed_();
  return player;
}

void Players::leave(Player& player, Time now) {
  roster_.leave(player, now);
  --services_.metrics.players;
  changed_();
}

void Players::drop_absent_http_players() {
  const Time now = Clock::now();
  std::optional<Time> next;
  for (auto entry = roster_.players().begin(); entry != roster_.players().end();) {
    Player& player = (entry++)->second;
    if (player.socket != nullptr) continue;
    if (const Time due = player.last_request + http_absence; due <= now) {
      leave(player, now);
    } else {
      next = std::min(next.value_or(due), due);
    }
  }
  if (next) absence_timer_.at(std::max(*next, now + 250ms));
}

Welcome Players::welcome_for(const Ticket& ticket, std::string_view known_token) const {
  return {.client = ticket.number,
          .team = ticket.team,
          .teams = roster_.team_count(),
          .token = known_token.empty() ? services_.keys.token_for(ticket, room_) : std::string{known_token}};
}

}  // namespace crowdsnake::server
