#include "server/room/details.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/player_name.hpp"

namespace crowdsnake::server {
namespace {

constexpr std::size_t largest_listed_room = 60;
constexpr std::size_t most_found = 20;
constexpr std::size_t most_addresses = 5;
constexpr std::size_t most_waves = 5;
constexpr std::size_t most_removals = 10;
constexpr std::size_t most_poor_voters = 10;
constexpr int smallest_wave = 10;

// Sorts by `key`, and drops all but the first `count`.
template <class Entry, class Key>
void keep_first(std::vector<Entry>& entries, std::size_t count, Key key) {
  const auto end = entries.begin() + static_cast<std::ptrdiff_t>(std::min(count, entries.size()));
  std::ranges::partial_sort(entries, end, {}, key);
  entries.erase(end, entries.end());
}

template <class Entry, class Number>
void keep_found(std::vector<Entry>& players, std::optional<std::int64_t> find, Number number_of) {
  std::erase_if(players, [&](const Entry& player) { return number_of(player) < find.value_or(0); });
  keep_first(players, most_found, [&](const Entry& player) { return find ? number_of(player) : -number_of(player); });
  std::ranges::sort(players, {}, number_of);
}

void keep_largest(std::vector<RoomInfo::Wave>& waves) {
  std::erase_if(waves, [](const RoomInfo::Wave& wave) { return wave.players < smallest_wave; });
  keep_first(waves, most_waves, [](const RoomInfo::Wave& wave) { return std::pair{-wave.players, wave.wave}; });
}

std::vector<RoomInfo::Wave> list_waves(const Roster::Players& players) {
  std::map<std::int64_t, RoomInfo::Wave> by_id;
  for (const auto& [id, player] : players) {
    const Wave& wave = *player.wave;
    if (wave.arrivals < smallest_wave) continue;
    const std::int64_t number = player.ticket.number;
    RoomInfo::Wave& entry = by_id[wave.id];
    if (entry.players == 0) entry = {wave.id, *player.address, 0, number, number, to_seconds(wave.ended - wave.began)};
    ++entry.players;
    entry.first = std::min(entry.first, number);
    entry.last = std::max(entry.last, number);
  }
  std::vector<RoomInfo::Wave> waves;
  waves.reserve(by_id.size());
  for (auto& [id, wave] : by_id) waves.push_back(std::move(wave));
  keep_largest(waves);
  return waves;
}

void keep_worst(std::vector<RoomInfo::PoorVoter>& voters) {
  keep_first(voters, most_poor_voters,
             [](const RoomInfo::PoorVoter& voter) { return std::pair{voter.record, voter.client}; });
}

void list_poor_voters(const Roster& roster, RoomInfo::Details& details) {
  for (const auto& [id, player] : roster.players()) {
    const Record& record = roster.ballots().record_of(player.seat);
    const bool rests = record.verdict == Record::Verdict::poor;
    if (rests) ++details.resting;
    if (!rests && (record.mean >= 0 || record.seconds < Record::trial_seconds)) continue;
    const int percent = std::clamp(static_cast<int>(std::lround(100 * record.mean)), -100, 100);
    details.worst.push_back({player.ticket.number, "", roster.team_of(player.ticket), percent, rests});
  }
  keep_worst(details.worst);
  for (RoomInfo::PoorVoter& voter : details.worst) voter.name = player_name(voter.client);
}

int count_at(const AddressCounts& counts, const std::string& address) {
  const auto found = counts.find(address);
  return found == counts.end() ? 0 : found->second;
}

}  // namespace

void list_players(Roster& roster, RoomInfo::Details& details) {
  std::vector<const Player*> players;
  players.reserve(roster.players().size());
  for (const auto& [id, player] : roster.players()) players.push_back(&player);
  const auto number_of = [](const Player* player) { return player->ticket.number; };
  const bool is_small = players.size() <= largest_listed_room;
  if (is_small) {
    std::ranges::sort(players, {}, number_of);
  } else {
    keep_found(players, details.find, number_of);
  }

  std::vector<RoomInfo::Player>& list = is_small ? details.roster.emplace() : details.found;
  for (const Player* player : players) {
    list.push_back({number_of(player), roster.team_of(player->ticket), roster.ballots().vote_of(player->seat),
                    *player->address, player_name(number_of(player))});
  }
  list_poor_voters(roster, details);
  details.waves = list_waves(roster.players());
}

std::vector<RoomInfo::Address> list_addresses(const AddressCounts& players, const AddressCounts& watchers,
                                              const AddressCounts& waiting) {
  using Ranked = std::pair<int, const std::string*>;
  const auto rank = [](const Ranked& entry) { return std::pair{-entry.first, std::string_view{*entry.second}}; };
  std::vector<Ranked> listed;
  listed.reserve(players.size() + watchers.size());
  for (const auto& [address, count] : players) listed.emplace_back(count + count_at(watchers, address), &address);
  for (const auto& [address, count] : watchers) {
    if (!players.contains(address)) listed.emplace_back(count, &address);
  }
  keep_first(listed, most_addresses, rank);

  std::vector<Ranked> queues;
  for (const auto& [address, count] : waiting) {
    if (count > 0) queues.emplace_back(count, &address);
  }
  keep_first(queues, most_addresses, rank);
  listed.insert(listed.end(), queues.begin(), queues.end());

  std::vector<RoomInfo::Address> addresses;
  for (const auto& [count, address] : listed) {
    if (std::ranges::find(addresses, *address, &RoomInfo::Address::address) != addresses.end()) continue;
    addresses.push_back(
        {*address, count_at(players, *address), count_at(watchers, *address), count_at(waiting, *address)});
  }
  return addresses;
}

std::vector<RoomInfo::Removal> list_removals(const DoorRecord& door) {
  std::vector<RoomInfo::Removal> removals;
  for (auto entry = door.removals.rbegin(); entry != door.removals.rend() && removals.size() < most_removals; ++entry) {
    const auto& [stamp, removal] = *entry;
    if (removal.ids.empty() && !removal.whom.address) continue;
    removals.push_back({static_cast<std::int64_t>(stamp), removal.whom, static_cast<int>(removal.ids.size())});
  }
  std::ranges::reverse(removals);
  return removals;
}

void add_details(RoomInfo::Details& details, const RoomInfo::Details& more) {
  details.watchers += more.watchers;
  details.resting += more.resting;
  details.worst.insert(details.worst.end(), more.worst.begin(), more.worst.end());
  keep_worst(details.worst);
  if (!details.problem) details.problem = more.problem;

  AddressCounts players;
  AddressCounts watchers;
  AddressCounts waiting;
  std::vector<RoomInfo::Player> listed;
  for (const RoomInfo::Details* part : {&std::as_const(details), &more}) {
    for (const RoomInfo::Address& entry : part->addresses) {
      players[entry.address] += entry.players;
      watchers[entry.address] += entry.watchers;
      waiting[entry.address] += entry.waiting;
    }
    const std::vector<RoomInfo::Player>& list = part->roster ? *part->roster : part->found;
    listed.insert(listed.end(), list.begin(), list.end());
  }
  details.addresses = list_addresses(players, watchers, waiting);

  details.waves.insert(details.waves.end(), more.waves.begin(), more.waves.end());
  keep_largest(details.waves);

  const auto number_of = [](const RoomInfo::Player& player) { return player.client; };
  if (details.roster && more.roster && listed.size() <= largest_listed_room) {
    std::ranges::sort(listed, {}, number_of);
    details.roster = std::move(listed);
  } else {
    keep_found(listed, details.find, number_of);
    details.roster.reset();
    details.found = std::move(listed);
  }
}

}  // namespace crowdsnake::server
