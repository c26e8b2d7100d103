#include "server/room/address_limit.hpp"

namespace crowdsnake::server {

bool AddressLimit::is_reached(const std::string& address) const {
  const auto found = neighbours_.find(address);
  if (found == neighbours_.end() || found->second.votes < most_votes) return false;
  return addresses_by_network_.at(found->second.network) > others_needed && !is_exempt_(address);
}

std::vector<std::string> AddressLimit::add(const std::string& address, Time now) {
  if (const auto known = neighbours_.find(address); known != neighbours_.end()) {
    ++known->second.votes;
    return {};
  }
  const std::optional<std::string> network = networks_.network_of(address, now);
  if (!network) return {};
  neighbours_[address] = {*network, 1};
  int& addresses = addresses_by_network_[*network];
  ++addresses;
  if (addresses != others_needed + 1) return {};

  std::vector<std::string> over;
  for (const auto& [other, neighbour] : neighbours_) {
    if (neighbour.votes > most_votes && is_reached(other)) over.push_back(other);
  }
  return over;
}

void AddressLimit::remove(const std::string& address) {
  const auto found = neighbours_.find(address);
  if (found == neighbours_.end()) return;
  --found->second.votes;
  if (found->second.votes > 0) return;
  --addresses_by_network_[found->second.network];
  waiters_.erase(address);
  neighbours_.erase(found);
}

void AddressLimit::note_waiting(const std::string& address, std::uint64_t waiter, Time now) {
  Waiters& waiters = waiters_[address];
  if (waiters.size() >= most_waiters) waiters.erase(waiters.begin());
  waiters[waiter] = now;
}

std::unordered_map<std::string, int> AddressLimit::waiting(Time now) {
  std::unordered_map<std::string, int> counts;
  for (auto& [address, waiters] : waiters_) {
    std::erase_if(waiters, [now](const auto& waiter) { return now - waiter.second >= waiter_memory; });
    if (!waiters.empty() && is_reached(address)) counts[address] = static_cast<int>(waiters.size());
  }
  std::erase_if(waiters_, [](const auto& entry) { return entry.second.empty(); });
  return counts;
}

}  // namespace crowdsnake::server
