#pragma once

#include <memory>
#include <unordered_map>

#include "server/access/origin.hpp"
#include "shared/base/time.hpp"

namespace crowdsnake::server {

// Newcomers from one address and one kind of browser, with no pause between them. It is how a host tells a flood from
// the hall whose address it shares.
struct Wave {
  std::int64_t id = 0;  // the number of its first player
  int arrivals = 0;
  Time began{};
  Time ended{};
};

class Waves {
 public:
  static constexpr Duration longest_pause = 250ms;

  std::shared_ptr<const Wave> arrive(const Origin& origin, std::int64_t number, Time now);

 private:
  std::unordered_map<std::size_t, std::shared_ptr<Wave>> latest_;  // by a hash of the origin
  Time next_clean_up_;
};

}  // namespace crowdsnake::server
