#pragma once

#include <filesystem>

#include "server/access/keys.hpp"
#include "shared/protocol/records.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// A room's lock, removals and exceptions, kept in a file. Its times are seconds since 1970, as they outlive a restart.
class Door {
 public:
  static constexpr std::int64_t lapse_seconds = 600;
  // A player who stays gets a newer token this often.
  static constexpr Duration token_renewal = 2min;
  // A lock admits whoever was there in the last ten minutes. Their token may have been about to be renewed, and their
  // socket may have been dead for a while.
  static constexpr Duration token_life = 10min + token_renewal + 1min;

  Door(std::filesystem::path file, std::int64_t now);

  // Null when the player may enter. A newcomer has no ticket. `has_own_number` says that the ticket's number is from
  // the room's present run: another game with the same host key signs tokens too.
  const Refusal* refusal_for(const std::optional<Ticket>& ticket, const std::string& address,
                             bool has_own_number = false) const;
  // Whether the token alone would open a lock of that time.
  bool vouches_for(const Ticket& ticket, Stamp lock) const;
  bool is_due_for_renewal(const Ticket& ticket, Stamp now) const;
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
  void index();
  Stamp unadmitted_at(std::uint64_t id) const;
  void report_unsaved(const std::error_code& error);

  std::filesystem::path file_;
  DoorRecord record_;
  std::set<std::uint64_t> removed_;
  std::map<std::uint64_t, Stamp> unadmitted_;  // tokens from before that time open no lock
  std::set<std::string> removed_addresses_;

  bool unsaved_ = false;
  bool saved_locked_ = false;
  std::int64_t saved_at_ = 0;
  std::optional<std::string> problem_;
};

}  // namespace crowdsnake::server
