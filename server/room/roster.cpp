#include "server/room/roster.hpp"

#include <algorithm>

#include "shared/game/hints.hpp"

namespace crowdsnake::server {
namespace {

const std::string no_address = "simulated";

}  // namespace

bool Player::is_simulated() const { return address == &no_address; }

Ticket Roster::issue(std::uint64_t id, Time now, std::optional<int> pick) {
  if (now >= promises_lapse_) promised_ = {};
  promises_lapse_ = now + 2s;

  Ticket ticket{.id = id, .team = smallest_team(), .teams = team_count(), .pick = pick};
  if (has_picked(ticket)) ticket.team = pick.value_or(0);
  ++promised_[ticket.team];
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
    // It is from another occasion.
    numbers_.assign(ticket);
    ticket.pick.reset();
  } else if (promised_[ticket.team] > 0) {
    --promised_[ticket.team];
  }

  // After a restart, players may return before their display does. Their tokens then say how many teams there are.
  if (!teams_are_set_ && ticket.team >= team_count()) ballots_.set_team_count(ticket.teams);
  // Whoever was away while the teams were dealt out has none yet.
  const bool is_undealt = teams_are_set_ ? ticket.teams != team_count() : ticket.teams < team_count();
  if ((is_undealt || is_reserved(ticket.team)) && team_count() > 1) {
    ticket.team = smallest_team();
    ticket.teams = team_count();
  }
  if (has_picked(ticket)) ticket.team = ticket.pick.value_or(0);

  auto& [address, count] = *addresses_.try_emplace(origin.address).first;
  ++count;
  Player player{.seat = ballots_.join(team_of(ticket)),
                .ticket = ticket,
                .place = std::move(place),
                .address = &address,
                .wave = known ? known->wave : waves_.arrive(origin, ticket.number, now),
                .entered = known ? now - known->stay : now};
  if (known) ballots_.set_account(player.seat, known->account);
  return seat(std::move(player));
}

void Roster::leave(Player& player, Time now) {
  const auto address = addresses_.find(*player.address);
  const Time last_seen = player.socket != nullptr ? now : player.last_request;
  leavers_.add({player.ticket, address->first, player.wave, address->second, last_seen - player.entered, now,
                ballots_.account_of(player.seat)});
  --address->second;
  if (address->second == 0) addresses_.erase(address);
  unseat(player);
}

Player& Roster::enter_simulated(std::uint64_t id, Time now) {
  static const auto no_wave = std::make_shared<const Wave>();
  Ticket ticket{.id = id, .team = smallest_team(), .teams = team_count()};
  numbers_.assign(ticket);
  ++simulated_;
  Player player{
      .seat = ballots_.join(ticket.team), .ticket = ticket, .address = &no_address, .wave = no_wave, .entered = now};
  return seat(std::move(player));
}

void Roster::leave_simulated(Player& player) {
  --simulated_;
  unseat(player);
}

Player& Roster::seat(Player player) {
  const auto index = static_cast<std::size_t>(player.seat);
  const std::uint64_t id = player.ticket.id;
  Player& seated = players_.emplace(id, std::move(player)).first->second;
  if (index >= by_seat_.size()) by_seat_.resize(index + 1);
  by_seat_[index] = &seated;
  if (hint_salt_) set_skew(seated);
  return seated;
}

void Roster::unseat(const Player& player) {
  release_team(player.ticket.id);
  ballots_.leave(player.seat);
  by_seat_[static_cast<std::size_t>(player.seat)] = nullptr;
  players_.erase(players_.find(player.ticket.id));
}

void Roster::pick(Player& player, int team) {
  if (!is_reserved(team)) release_team(player.ticket.id);
  if (is_reserved(team) && owners_[team] != player.ticket.id) return;
  player.ticket.pick = team;
  if (has_picked(player.ticket)) move(player, team);
}

std::vector<Player*> Roster::reserve_team(Player& player, std::optional<int> wish) {
  release_team(player.ticket.id);
  int team = wish.value_or(0);
  if (team == 0 || is_reserved(team)) {
    team = static_cast<int>(std::find(owners_.begin() + 1, owners_.end(), std::nullopt) - owners_.begin());
  }
  if (team == max_teams) return {};
  owners_[team] = player.ticket.id;
  pick(player, team);

  std::vector<Player*> moved;
  if (team >= team_count()) return moved;
  for (auto& [id, other] : players_) {
    if (other.ticket.team != team || &other == &player) continue;
    move(other, smallest_team());
    moved.push_back(&other);
  }
  return moved;
}

void Roster::release_team(std::uint64_t id) {
  for (std::optional<std::uint64_t>& owner : owners_) {
    if (owner == id) owner.reset();
  }
}

bool Roster::may_play_in(int team, const Ticket& ticket) const {
  return team < team_count() && owners_[team].value_or(ticket.id) == ticket.id;
}

std::vector<Player*> Roster::set_teams(Teams teams) {
  teams_are_set_ = true;
  promised_ = {};
  const bool has_rivals = teams.count > 1;
  if (teams.count == team_count()) return teams.balance && has_rivals ? even_out(true) : std::vector<Player*>{};

  ballots_.set_team_count(teams.count);
  std::vector<Player*> everyone;
  everyone.reserve(players_.size());
  for (auto& [id, player] : players_) {
    ballots_.move(player.seat, team_of(player.ticket));
    everyone.push_back(&player);
  }
  if (has_rivals) deal_anew(teams.balance);
  return everyone;
}

void Roster::deal_anew(bool balance) {
  for (auto& [id, player] : players_) {
    if (has_picked(player.ticket)) move(player, player.ticket.pick.value_or(0));
  }
  for (auto& [id, player] : players_) {
    if (!may_play_in(player.ticket.team, player.ticket)) move(player, smallest_team());
  }
  // Players who were dealt into as many teams before a restart, or before a round with one snake, stay where they were.
  even_out(balance);
  for (auto& [id, player] : players_) player.ticket.teams = team_count();
}

void Roster::set_hint_salt(std::optional<std::int64_t> salt) {
  if (salt == hint_salt_) return;
  hint_salt_ = salt;
  for (const auto& [id, player] : players_) set_skew(player);
}

void Roster::set_skew(const Player& player) {
  ballots_.set_skew(player.seat, hint_salt_ ? hint_skew(*hint_salt_, player.ticket.number) : 0);
}

void Roster::judge_for_lock(Time now, const Leavers::Verdict& verdict) {
  leavers_.judge_for_lock([this](const std::string& address) { return players_at(address); }, now, verdict);
  for (const auto& [id, player] : players_) {
    if (!player.is_simulated()) verdict(player.ticket, true);
  }
}

int Roster::players_at(const std::string& address) const {
  const auto found = addresses_.find(address);
  return found == addresses_.end() ? 0 : found->second;
}

int Roster::smallest_team() const {
  const auto size = [this](int team) { return ballots_.players(team) + promised_[team]; };
  int smallest = 0;
  for (int team = 1; team < team_count(); ++team) {
    if (!is_reserved(team) && size(team) < size(smallest)) smallest = team;
  }
  return smallest;
}

void Roster::move(Player& player, int team) {
  ballots_.move(player.seat, team);
  player.ticket.team = team;
}

// The newest players move, since they are the least attached to their team.
std::vector<Player*> Roster::even_out(bool move_anyone) {
  std::vector<std::vector<Player*>> movable(team_count());
  for (auto& [id, player] : players_) {
    if (has_picked(player.ticket)) continue;
    if (move_anyone || player.ticket.teams != team_count()) movable[player.ticket.team].push_back(&player);
  }
  for (auto& team : movable) std::ranges::sort(team, {}, [](const Player* player) { return player->ticket.number; });

  std::vector<Player*> moved;
  for (;;) {
    const int smallest = smallest_team();
    int largest = smallest;
    for (int team = 0; team < team_count(); ++team) {
      if (!movable[team].empty() && ballots_.players(team) > ballots_.players(largest)) largest = team;
    }
    if (ballots_.players(largest) - ballots_.players(smallest) < 2) return moved;
    moved.push_back(movable[largest].back());
    movable[largest].pop_back();
    move(*moved.back(), smallest);
  }
}

}  // namespace crowdsnake::server
