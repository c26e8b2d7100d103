#include "server/room/roster.hpp"

#include <algorithm>

namespace crowdsnake::server {

Ticket Roster::issue(std::uint64_t id, Time now) {
  if (now >= promises_lapse_) promised_ = {};
  promises_lapse_ = now + 2s;

  const bool has_side = team_count() == 2;
  const int team = has_side ? smaller_team() : 0;
  if (has_side) ++promised_[team];
  Ticket ticket{.id = id, .team = team, .has_side = has_side};
  numbers_.assign(ticket);
  return ticket;
}

Player* Roster::find(std::uint64_t id) {
  const auto found = players_.find(id);
  return found == players_.end() ? nullptr : &found->second;
}

Player& Roster::enter(Ticket ticket, const Origin& origin, Capacity::Place place, Time now) {
  const std::optional<Leaver> known = leavers_.take(ticket.id, now);
  if (known) {
    ticket = known->ticket;
  } else if (!numbers_.honours(ticket)) {
    numbers_.assign(ticket);
  } else if (promised_[ticket.team] > 0) {
    --promised_[ticket.team];
  }

  if (team_count() == 2) {
    // Whoever was away while the teams were dealt out has no side yet.
    if (!ticket.has_side) ticket.team = smaller_team();
    ticket.has_side = true;
  } else if (teams_are_set_) {
    ticket.team = 0;
    ticket.has_side = false;
  } else if (ticket.team == 1) {
    ballots_.set_team_count(2);
  }

  auto& [address, count] = *addresses_.try_emplace(origin.address).first;
  ++count;
  Player player{.seat = ballots_.join(ticket.team),
                .ticket = ticket,
                .place = std::move(place),
                .address = &address,
                .wave = known ? known->wave : waves_.arrive(origin, ticket.number, now),
                .entered = known ? now - known->stay : now};
  return players_.emplace(ticket.id, std::move(player)).first->second;
}

void Roster::leave(Player& player, Time now) {
  const auto address = addresses_.find(*player.address);
  const Time last_seen = player.socket != nullptr ? now : player.last_request;
  leavers_.add({player.ticket, address->first, player.wave, address->second, last_seen - player.entered, now});
  ballots_.leave(player.seat);
  if (--address->second == 0) addresses_.erase(address);
  players_.erase(players_.find(player.ticket.id));
}

std::vector<Player*> Roster::set_teams(Teams teams) {
  teams_are_set_ = true;
  promised_ = {};
  if (teams.count == team_count()) return teams.count == 2 && teams.balance ? even_out(true) : std::vector<Player*>{};

  ballots_.set_team_count(teams.count);
  // After a restart, players who had a side may return before their display does. They stay where they were.
  if (teams.count == 2) even_out(teams.balance);
  std::vector<Player*> everyone;
  for (auto& [id, player] : players_) {
    if (teams.count == 1) move(player, 0);
    player.ticket.has_side = teams.count == 2;
    everyone.push_back(&player);
  }
  return everyone;
}

std::set<std::uint64_t> Roster::ids_for_lock(Time now) {
  std::set<std::uint64_t> ids =
      leavers_.ids_for_lock([this](const std::string& address) { return players_at(address); }, now);
  for (const auto& [id, player] : players_) ids.insert(id);
  return ids;
}

int Roster::players_at(const std::string& address) const {
  const auto found = addresses_.find(address);
  return found == addresses_.end() ? 0 : found->second;
}

int Roster::smaller_team() const {
  const auto size = [this](int team) { return ballots_.players(team) + promised_[team]; };
  return size(1) < size(0) ? 1 : 0;
}

void Roster::move(Player& player, int team) {
  ballots_.move(player.seat, team);
  player.ticket.team = team;
}

// The newest players move, since they are the least attached to their side.
std::vector<Player*> Roster::even_out(bool move_those_with_a_side) {
  const int larger = ballots_.players(0) >= ballots_.players(1) ? 0 : 1;
  const auto surplus = static_cast<std::size_t>(ballots_.players(larger) - ballots_.players(1 - larger)) / 2;
  std::vector<Player*> movers;
  for (auto& [id, player] : players_) {
    if (player.ticket.team == larger && (move_those_with_a_side || !player.ticket.has_side)) movers.push_back(&player);
  }
  std::ranges::sort(movers, std::greater{}, [](const Player* player) { return player->ticket.number; });
  movers.resize(std::min(movers.size(), surplus));
  for (Player* player : movers) move(*player, 1 - larger);
  return movers;
}

}  // namespace crowdsnake::server
