#include "server/room/details.hpp"

#include <algorithm>

namespace crowdsnake::server {
namespace {

constexpr std::size_t largest_listed_room = 60;
constexpr std::size_t most_listed_addresses = 5;

std::vector<RoomInfo::Address> busiest_of(const std::unordered_map<std::string, int>& counts) {
  std::vector<std::pair<std::string, int>> busiest(std::min(counts.size(), most_listed_addresses));
  std::partial_sort_copy(
      counts.begin(), counts.end(), busiest.begin(), busiest.end(),
      [](const auto& a, const auto& b) { return std::tie(b.second, a.first) < std::tie(a.second, b.first); });
  std::vector<RoomInfo::Address> addresses;
  addresses.reserve(busiest.size());
  for (const auto& [address, players] : busiest) addresses.push_back({address, players});
  return addresses;
}

}  // namespace

void list_players(Roster& roster, RoomInfo::Details& details) {
  details.addresses = busiest_of(roster.addresses());
  if (roster.players().size() > largest_listed_room) return;
  auto& players = details.roster.emplace();
  for (const auto& [id, player] : roster.players()) {
    players.push_back({player.ticket.number, player.ticket.team, roster.ballots().vote_of(player.seat)});
  }
  std::ranges::sort(players, {}, &RoomInfo::Player::client);
}

void add_details(RoomInfo::Details& details, const RoomInfo::Details& more) {
  details.watchers += more.watchers;

  std::unordered_map<std::string, int> counts;
  for (const auto& [address, players] : details.addresses) counts[address] += players;
  for (const auto& [address, players] : more.addresses) counts[address] += players;
  details.addresses = busiest_of(counts);

  if (!details.roster || !more.roster || details.roster->size() + more.roster->size() > largest_listed_room) {
    return details.roster.reset();
  }
  details.roster->insert(details.roster->end(), more.roster->begin(), more.roster->end());
  std::ranges::sort(*details.roster, {}, &RoomInfo::Player::client);
}

}  // namespace crowdsnake::server
