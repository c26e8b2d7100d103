#pragma once

#include <filesystem>

#include "shared/protocol/records.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// A room's lock, removals and exceptions, kept in a file. Its times are seconds since 1970, as they outlive a restart.
class Door {
 public:
  static constexpr std::int64_t lapse_seconds = 600;

  Door(std::filesystem::path file, std::int64_t now);

  // Null when the player may enter. A newcomer has no id.
  const Refusal* refusal_for(std::optional<std::uint64_t> id, const std::string& address) const;
  bool is_removed(std::uint64_t id) const { return removed_.contains(id); }
  bool is_removed(const std::string& address) const { return removed_addresses_.contains(address); }

  // Holds at once, and is saved by the next `save` or `keep`.
  void apply(DoorRecord change);
  void save(std::int64_t now);

  // To be called often while the door can lapse, which it does after ten minutes without a display.
  void keep(bool has_display, std::int64_t now);
  bool can_lapse() const;
  // Forgets all but a renewal, or the old remote key would work again.
  void lapse(std::int64_t now);
  // For a room whose code will not be used again.
  void erase(std::int64_t now);

  const DoorRecord& record() const { return record_; }
  bool is_locked() const { return record_.is_locked(); }
  int removed_count() const { return static_cast<int>(removed_.size()); }

  // What a restart would lose, as a sentence for the host.
  const std::optional<std::string>& problem() const { return problem_; }

 private:
  void load();
  void index_removals();
  void report_unsaved(const std::error_code& error);

  std::filesystem::path file_;
  DoorRecord record_;
  std::set<std::uint64_t> removed_;
  std::set<std::uint64_t> unadmitted_;
  std::set<std::string> removed_addresses_;

  bool unsaved_ = false;
  bool saved_locked_ = false;
  std::int64_t saved_at_ = 0;
  std::optional<std::string> problem_;
};

}  // namespace crowdsnake::server
