#pragma once

#include <unordered_map>

#include "server/network/networks.hpp"

namespace crowdsnake::server {

// On the server's own network a phone has an address of its own. Once a room's players show that this is such a
// network, an address there has only a few votes.
class AddressLimit {
 public:
  static constexpr int most_votes = 4;
  static constexpr int others_needed = 3;
  // Pads that wait try again within five seconds.
  static constexpr Duration waiter_memory = 10s;
  static constexpr std::size_t most_waiters = 10'000;

  using IsExempt = std::function<bool(const std::string&)>;

  AddressLimit(Networks& networks, IsExempt is_exempt) : networks_(networks), is_exempt_(std::move(is_exempt)) {}

  // Whether one more from this address must wait.
  bool is_reached(const std::string& address) const;

  // Counts a player, and returns the addresses that are over the limit because of it.
  std::vector<std::string> add(const std::string& address, Time now);
  void remove(const std::string& address);

  // `waiter` is the same for all tries of one pad. The limit must be reached.
  void note_waiting(const std::string& address, std::uint64_t waiter, Time now);
  std::unordered_map<std::string, int> waiting(Time now);

 private:
  struct Neighbour {
    std::string network;
    int votes = 0;
  };
  using Waiters = std::unordered_map<std::uint64_t, Time>;

  Networks& networks_;
  IsExempt is_exempt_;
  std::unordered_map<std::string, Neighbour> neighbours_;
  std::unordered_map<std::string, int> addresses_by_network_;
  std::unordered_map<std::string, Waiters> waiters_;
};

}  // namespace crowdsnake::server
