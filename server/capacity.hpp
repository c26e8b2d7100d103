#pragma once

#include <memory>
#include <unordered_map>

#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// The server's places, which players and watchers of all rooms share.
class Capacity {
  using Holders = std::unordered_map<std::string, int>;
  struct GiveBack {
    Capacity* capacity;
    void operator()(Holders::value_type* holder) const;
  };

 public:
  // Held for as long as it is in use. It points at its address and that address's count.
  using Place = std::unique_ptr<Holders::value_type, GiveBack>;

  Capacity(int total, std::optional<int> per_address) : total_(total), per_address_(per_address) {}

  // Null when there is a place.
  const Refusal* refusal_for(const std::string& address) const;
  Place take(const std::string& address);

  int total() const { return total_; }

 private:
  int total_;
  std::optional<int> per_address_;
  int taken_ = 0;
  Holders holders_;
};

}  // namespace crowdsnake::server
