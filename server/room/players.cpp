#include "server/room/players.hpp"

#include <algorithm>

#include "shared/protocol/player_name.hpp"

namespace crowdsnake::server {
namespace {

void replace_socket(Player& player, Socket* newer) {
  if (player.socket != nullptr) player.socket->refuse(refusal::replaced);
  player.socket = newer;
}

LocalPlayers::Presence presence(const Player& player) {
  return {player.ticket.id, player.last_request, player.socket != nullptr};
}

}  // namespace

Players::Players(Services& services, std::string room, const Door& door, Relay& relay, Numbers& numbers,
                 AddressLimit::IsExempt is_exempt, std::function<void()> changed)
    : services_(services),
      room_(std::move(room)),
      door_(door),
      relay_(relay),
      changed_(std::move(changed)),
      roster_(numbers),
      address_limit_(services.networks, std::move(is_exempt)),
      kept_places_timer_(services.scheduler, [this] { give_up_old_places(); }),
      absence_timer_(services.scheduler, [this] { drop_absent_http_players(); }) {}

Player* Players::connect(Socket& socket, std::string_view token, const Origin& origin, std::optional<int> team) {
  const Time now = services_.scheduler.now();
  const std::optional<Ticket> ticket = services_.keys.read_token(token, room_);
  Player* player = ticket ? roster_.find(ticket->id) : nullptr;
  if (player == nullptr) {
    if (const Refusal* refusal = judge(ticket, origin, now)) {
      socket.refuse(*refusal);
      return nullptr;
    }
    player = &enter(ticket ? *ticket : roster_.issue(random_bits(), now, team), origin, now);
  }
  pick_on_arrival(*player, team);
  replace_socket(*player, &socket);
  player->last_request = now;
  renew_token(*player);
  if (ticket) relay_.player_returned(ticket->id, true);
  return player;
}

void Players::welcome(const Player& player) const {
  if (player.socket != nullptr) player.socket->send(pack(welcome_for(player.ticket)));
}

bool Players::renew_token(Player& player) {
  const Stamp now = services_.scheduler.since_1970() / 1us;
  if (!door_.is_due_for_renewal(player.ticket, now)) return false;
  const bool has_stayed = services_.scheduler.now() - player.entered >= Leavers::brief;
  if (!has_stayed && roster_.leavers().is_suspect(*player.address, roster_.players_at(*player.address))) return false;
  player.ticket.seen = now;
  return true;
}

void Players::disconnect(std::uint64_t id, const Socket& socket, bool keeps_place) {
  const Time now = services_.scheduler.now();
  Player* player = roster_.find(id);
  if (player == nullptr || player->socket != &socket) return;
  const std::string& address = *player->address;
  if (keeps_place && (services_.capacity.is_scarce(address) || address_limit_.is_reached(address))) {
    kept_places_[id] = {std::move(player->place), address, now + place_kept};
    kept_places_timer_.by(now + place_kept);
  }
  leave(*player, now);
}

std::expected<Players::Posted, Refusal> Players::post(const Post& post) {
  const Time now = services_.scheduler.now();
  const std::optional<Ticket> ticket = services_.keys.read_token(post.token, room_);
  Player* player = ticket ? roster_.find(ticket->id) : nullptr;
  if (player == nullptr) {
    if (const Refusal* refusal = judge(ticket, post.origin, now)) return std::unexpected{*refusal};
    // Nobody counts until they show that the token has reached them, so a retry is never a second voter.
    if (!ticket) return Posted{welcome_for(roster_.issue(random_bits(), now, post.team))};
    player = &enter(*ticket, post.origin, now);
  }
  if (player->socket != nullptr && !post.take) return std::unexpected{refusal::replaced};
  if (!player->request_limit.allow(now)) return std::unexpected{refusal::too_fast};

  pick_on_arrival(*player, post.team);
  replace_socket(*player, nullptr);
  player->last_request = now;
  renew_token(*player);
  relay_.player_returned(ticket->id, post.take);
  absence_timer_.by(now + http_absence);
  if (post.vote) vote(player->seat, *post.vote, now);
  return Posted{welcome_for(player->ticket, player->ticket == *ticket ? post.token : ""), player};
}

std::optional<LocalPlayers::Presence> Players::presence_of(std::uint64_t id) const {
  const auto found = roster_.players().find(id);
  return found == roster_.players().end() ? std::nullopt : std::optional{presence(found->second)};
}

std::vector<LocalPlayers::Presence> Players::everyone() const {
  std::vector<Presence> all;
  all.reserve(roster_.players().size());
  for (const auto& [id, player] : roster_.players()) all.push_back(presence(player));
  return all;
}

void Players::renew_presence(std::uint64_t id) { roster_.players().at(id).last_request = services_.scheduler.now(); }

Buttons Players::hand_over(std::uint64_t id) {
  Player& player = roster_.players().at(id);
  const Buttons held = roster_.ballots().held_by(player.seat);
  expel(player, refusal::replaced, services_.scheduler.now());
  return held;
}

void Players::inherit(std::uint64_t id, Buttons held, const Account& account) {
  BallotBox& ballots = roster_.ballots();
  const BallotBox::Seat seat = roster_.players().at(id).seat;
  if (held.any()) ballots.inherit(seat, held, services_.scheduler.now());
  Account joined = account;
  joined.score += ballots.account_of(seat).score;
  ballots.set_account(seat, joined);
  changed_();
}

const Refusal* Players::pick(std::uint64_t id, int team) {
  Player* player = roster_.find(id);
  if (player == nullptr || (!teams_are_open_ && player->ticket.pick && player->ticket.pick != team)) {
    return &refusal::teams_fixed;
  }
  if (roster_.is_reserved(team) && team != player->ticket.team) return &refusal::team_taken;
  roster_.pick(*player, team);
  welcome(*player);
  changed_();
  return nullptr;
}

void Players::reserve_team(Player& player, std::optional<int> wish) {
  for (const Player* other : roster_.reserve_team(player, wish)) welcome(*other);
  changed_();
}

bool Players::move(std::int64_t client, int team) {
  const auto has_number = [client](const auto& entry) { return entry.second.ticket.number == client; };
  const auto found = std::ranges::find_if(roster_.players(), has_number);
  if (found == roster_.players().end()) return false;
  roster_.pick(found->second, team);
  welcome(found->second);
  changed_();
  return true;
}

void Players::pick_on_arrival(Player& player, std::optional<int> team) {
  if (!team || team == player.ticket.pick || (player.ticket.pick && !teams_are_open_)) return;
  roster_.pick(player, *team);
  changed_();
}

void Players::set_teams(Teams teams) {
  for (const Player* player : roster_.set_teams(teams)) welcome(*player);
  changed_();
}

void Players::expel(Player& player, const Refusal& refusal, Time now) {
  if (player.socket != nullptr) player.socket->refuse(refusal);
  leave(player, now);
}

void Players::expel(const std::function<bool(const Player&)>& matches, const Refusal& refusal) {
  std::vector<Player*> expelled;
  for (auto& [id, player] : roster_.players()) {
    if (matches(player)) expelled.push_back(&player);
  }
  for (Player* player : expelled) expel(*player, refusal, services_.scheduler.now());
}

void Players::evict(std::uint64_t id) {
  if (Player* player = roster_.find(id)) return expel(*player, refusal::full, services_.scheduler.now());
  give_up_place(id);
}

const Refusal* Players::judge(const std::optional<Ticket>& ticket, const Origin& origin, Time now) {
  const bool has_own_number = ticket && roster_.has_own_number(*ticket);
  if (const Refusal* refusal = door_.refusal_for(ticket, origin.address, has_own_number)) return refusal;

  const auto id = ticket ? std::optional{ticket->id} : std::nullopt;
  const auto kept = id ? kept_places_.find(*id) : kept_places_.end();
  const bool has_vote_there = kept != kept_places_.end() && kept->second.address == origin.address;
  if (!has_vote_there && address_limit_.is_reached(origin.address)) {
    const std::uint64_t name = id.value_or(origin.pad);
    address_limit_.note_waiting(origin.address, name != 0 ? name : random_bits(), now);
    return &refusal::crowded;
  }
  // Nobody else gets a turn before this player has taken it again.
  if (id) give_up_place(*id);
  return services_.capacity.refusal_for(Capacity::Use::player, origin);
}

Player& Players::enter(const Ticket& ticket, const Origin& origin, Time now) {
  const int teams_before = roster_.team_count();
  Capacity::Place place = services_.capacity.take(Capacity::Use::player, origin, *this, ticket.id);
  Player& player = roster_.enter(ticket, origin, std::move(place), now);
  for (const std::string& address : address_limit_.add(origin.address, now)) enforce_limit(address, now);
  if (roster_.team_count() != teams_before) {
    for (const auto& [id, other] : roster_.players()) welcome(other);
  }
  ++services_.metrics.players;
  ++services_.metrics.joins;
  changed_();
  return player;
}

// Those who came first stay.
void Players::enforce_limit(const std::string& address, Time now) {
  give_up_places([&](const KeptPlace& kept) { return kept.address == address; });
  std::vector<Player*> players;
  for (auto& [id, player] : roster_.players()) {
    if (*player.address == address) players.push_back(&player);
  }
  std::ranges::sort(players, {}, [](const Player* player) { return player->ticket.number; });
  for (; players.size() > AddressLimit::most_votes; players.pop_back()) {
    address_limit_.note_waiting(address, players.back()->ticket.id, now);
    expel(*players.back(), refusal::crowded, now);
  }
}

void Players::give_up_places(const std::function<bool(const KeptPlace&)>& matches) {
  std::vector<std::uint64_t> ids;
  for (const auto& [id, kept] : kept_places_) {
    if (matches(kept)) ids.push_back(id);
  }
  for (const std::uint64_t id : ids) give_up_place(id);
}

void Players::give_up_place(std::uint64_t id) {
  const auto kept = kept_places_.find(id);
  if (kept == kept_places_.end()) return;
  address_limit_.remove(kept->second.address);
  kept_places_.erase(kept);
}

void Players::give_up_old_places() {
  const Time now = services_.scheduler.now();
  give_up_places([now](const KeptPlace& kept) { return kept.until <= now; });
  if (!kept_places_.empty()) kept_places_timer_.after(500ms);
}

void Players::leave(Player& player, Time now) {
  if (player.is_simulated()) return roster_.leave_simulated(player);
  if (!kept_places_.contains(player.ticket.id)) address_limit_.remove(*player.address);
  roster_.leave(player, now);
  --services_.metrics.players;
  changed_();
}

void Players::drop_absent_http_players() {
  const Time now = services_.scheduler.now();
  std::optional<Time> next;
  for (auto entry = roster_.players().begin(); entry != roster_.players().end();) {
    Player& player = entry->second;
    ++entry;
    if (player.socket != nullptr || player.is_simulated()) continue;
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
          .team = roster_.team_of(ticket),
          .teams = roster_.team_count(),
          .token = known_token.empty() ? services_.keys.token_for(ticket, room_) : std::string{known_token},
          .name = player_name(ticket.number),
          .alone = roster_.is_alone(ticket)};
}

}  // namespace crowdsnake::server
