#pragma once

#include "server/state_folder.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// A room's lock and removals. They survive a restart, so their times are seconds since 1970.
class Door {
 public:
  static constexpr std::int64_t lapse_seconds = 600;

  Door(const StateFolder& state, std::string room, std::int64_t now);

  // Null when the player may enter. A newcomer has no id.
  const Refusal* refusal_for(std::optional<std::uint64_t> id, const std::string& address) const;

  void lock(std::set<std::uint64_t> admitted, std::int64_t now);
  void unlock(std::int64_t now);
  void remove(const std::vector<std::uint64_t>& ids, const std::optional<std::string>& address, std::int64_t now);
  void readmit(std::int64_t now);

  // For what other servers say.
  const DoorRecord& record() const { return record_; }
  void set_stamp(std::uint64_t stamp) { record_.stamp = stamp; }
  void replace(DoorRecord record, std::int64_t now);
  void add(DoorRecord more);

  // To be called often while the door is in use. All lapses after ten minutes without a display.
  void keep(bool has_display, std::int64_t now);

  bool is_locked() const { return record_.locked; }
  bool in_use() const { return record_.locked || !record_.removed.empty() || !record_.removed_addresses.empty(); }
  int removed_count() const { return static_cast<int>(record_.removed.size()); }

 private:
  void save(std::int64_t now);

  const StateFolder& state_;
  std::string room_;
  DoorRecord record_;
  std::int64_t saved_ = 0;
  bool unsaved_ = false;
};

std::int64_t unix_seconds();

}  // namespace crowdsnake::server
