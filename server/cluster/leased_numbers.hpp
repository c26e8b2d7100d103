#pragma once

#include <deque>
#include <future>

#include "server/cluster/nats_bus.hpp"
#include "server/room/relay.hpp"

namespace crowdsnake::server::cluster {

// Client numbers that are unique among all servers, from blocks leased ahead in the key-value store. While there is no
// block, players get long numbers from a random range rather than wait.
class LeasedNumbers final : public Numbers {
 public:
  // Waits for the first block, unless NATS is away.
  explicit LeasedNumbers(NatsBus& bus);

  void assign(Ticket& ticket) override;
  bool honours(const Ticket& ticket) const override { return ticket.epoch == 0 || ticket.epoch == epoch_; }

  // Every server remembers the highest lease, so that a store which lost its data does not start again from 1.
  void hear(note::Leased leased) { highest_block_ = std::max(highest_block_, leased.block); }
  void lease_more();

 private:
  struct Lease {
    std::uint32_t epoch = 0;
    std::uint64_t block = 0;  // counts from 1
  };

  void collect_lease();

  NatsBus& bus_;
  std::uint32_t epoch_ = 0;
  std::uint64_t highest_block_ = 0;
  std::deque<std::int64_t> free_;
  std::int64_t spare_;
  Time next_try_;
  std::future<std::optional<Lease>> pending_;
};

}  // namespace crowdsnake::server::cluster
