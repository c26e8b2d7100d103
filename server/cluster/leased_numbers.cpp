#include "server/cluster/leased_numbers.hpp"

#include <sstream>

#include "shared/program/log.hpp"

namespace crowdsnake::server::cluster {
namespace {

constexpr std::int64_t block_size = 1000;

}  // namespace

LeasedNumbers::LeasedNumbers(NatsBus& bus)
    : bus_(bus), spare_(static_cast<std::int64_t>((1ULL << 42) + (random_bits() >> 22))) {
  lease_more();
  pending_.wait();
  collect_lease();
  if (free_.empty() && !bus_.problem())
    log::warn("NATS has no key-value store (start it with -js), so players get long numbers");
}

void LeasedNumbers::assign(Ticket& ticket) {
  collect_lease();
  if (std::ssize(free_) < block_size && Clock::now() >= next_try_) lease_more();
  if (free_.empty()) {
    ++spare_;
    ticket.epoch = 0;
    ticket.number = spare_;
    return;
  }
  ticket.epoch = epoch_;
  ticket.number = free_.front();
  free_.pop_front();
}

void LeasedNumbers::lease_more() {
  collect_lease();
  if (pending_.valid()) return;
  const Lease known{epoch_ != 0 ? epoch_ : static_cast<std::uint32_t>(random_bits()) | 1, highest_block_};
  pending_ = std::async(std::launch::async, [&bus = bus_, known]() -> std::optional<Lease> {
    Lease lease;
    const auto take_next = [&](std::string_view stored) {
      lease = known;
      if (!stored.empty()) std::istringstream{std::string{stored}} >> lease.epoch >> lease.block;
      lease.block = std::max(lease.block, known.block) + 1;
      return fmt::format("{} {}", lease.epoch, lease.block);
    };
    if (!bus.change_stored(take_next)) return std::nullopt;
    bus.send({.body = note::Leased{lease.block}}, Bus::everyone);
    return lease;
  });
}

void LeasedNumbers::collect_lease() {
  if (!pending_.valid() || pending_.wait_for(0s) != std::future_status::ready) return;
  const std::optional<Lease> lease = pending_.get();
  if (!lease) {
    next_try_ = Clock::now() + 1s;
    return;
  }
  epoch_ = lease->epoch;
  highest_block_ = std::max(highest_block_, lease->block);
  const auto end = static_cast<std::int64_t>(lease->block) * block_size;
  for (std::int64_t number = end - block_size + 1; number <= end; ++number) free_.push_back(number);
}

}  // namespace crowdsnake::server::cluster
