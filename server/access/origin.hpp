#pragma once

#include <cstdint>
#include <string>

namespace crowdsnake::server {

// Where a player or a watcher comes from.
struct Origin {
  std::string address;
  std::size_t browser = 0;       // a hash of its User-Agent
  std::uint64_t connection = 0;  // for a player over HTTP, since one connection can carry any number of those
  std::size_t pad = 0;           // a hash of the name that a page gave itself, if it did
};

}  // namespace crowdsnake::server
