#pragma once

#include "server/app/metrics.hpp"
#include "server/room/roster.hpp"
#include "shared/crowd/crowd.hpp"

namespace crowdsnake::server {

// A simulated crowd in a room's roster, for as long as this lives. It has no sockets, and takes no places.
class Rehearsal {
 public:
  Rehearsal(Roster& roster, Metrics& metrics, int size, Time now);
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;
  ~Rehearsal();

  int size() const { return static_cast<int>(ids_.size()); }

  void see(const World& world, Time now) { crowd_.see(world, now); }
  void vote(Time now);

 private:
  Roster& roster_;
  Metrics& metrics_;
  Crowd crowd_{random_bits()};
  std::vector<std::uint64_t> ids_;
};

}  // namespace crowdsnake::server
