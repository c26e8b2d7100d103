#include "server/points/saved_numbers.hpp"

namespace crowdsnake::server {
namespace {

constexpr std::int64_t seconds_between_saves = 60;
// So that 10,000 joins take some thirty writes, and a class's numbers stay short.
constexpr std::int64_t least_reserve = 10;
constexpr std::int64_t numbers_per_reserved = 4;

}  // namespace

SavedNumbers::SavedNumbers(Services& services, const std::string& room)
    : scheduler_(services.scheduler),
      file_(services.state.points_path(services.number, room, "numbers"), "the players' names") {
  const std::optional<NumbersRecord> saved = file_.load();
  const bool is_restart = saved && scheduler_.since_1970() / 1s - saved->seen < lapse_seconds;
  record_ = is_restart ? *saved : NumbersRecord{.epoch = static_cast<std::uint32_t>(random_bits())};
  last_given_ = record_.reserved;
}

void SavedNumbers::assign(Ticket& ticket) {
  ++last_given_;
  ticket.epoch = static_cast<std::uint32_t>(record_.epoch);
  ticket.number = last_given_;
  if (last_given_ <= record_.reserved) return;
  record_.reserved += std::max(least_reserve, last_given_ / numbers_per_reserved);
  save();
}

void SavedNumbers::keep() {
  if (last_given_ > 0 && scheduler_.since_1970() / 1s - record_.seen >= seconds_between_saves) save();
}

void SavedNumbers::save() {
  record_.seen = scheduler_.since_1970() / 1s;
  file_.save(record_);
}

}  // namespace crowdsnake::server
