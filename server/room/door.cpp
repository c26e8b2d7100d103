#include "server/room/door.hpp"

#include <algorithm>

#include "server/room/door_record.hpp"
#include "server/state/state_folder.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {

Door::Door(std::filesystem::path file, std::int64_t now) : file_(std::move(file)) {
  load();
  keep(false, now);
}

const Refusal* Door::refusal_for(const std::optional<Ticket>& ticket, const std::string& address,
                                 bool has_own_number) const {
  if ((ticket && is_removed(ticket->id)) || is_removed(address)) return &refusal::removed;
  if (!is_locked()) return nullptr;
  if (!ticket) return &refusal::locked;
  const bool is_listed = record_.admitted.contains(ticket->id) && unadmitted_at(ticket->id) <= record_.locked_at;
  const bool is_from_here = has_own_number || record_.epochs.contains(ticket->epoch);
  return is_listed || (is_from_here && vouches_for(*ticket, record_.locked_at)) ? nullptr : &refusal::locked;
}

bool Door::vouches_for(const Ticket& ticket, Stamp lock) const {
  return ticket.seen > unadmitted_at(ticket.id) && ticket.seen + token_life / 1us >= lock;
}

// A clock that was put back makes it due too.
bool Door::is_due_for_renewal(const Ticket& ticket, Stamp now) const {
  return ticket.seen > now || ticket.seen + token_renewal / 1us <= now || ticket.seen <= unadmitted_at(ticket.id);
}

Stamp Door::unadmitted_at(std::uint64_t id) const {
  const auto found = unadmitted_.find(id);
  return found == unadmitted_.end() ? 0 : found->second;
}

void Door::apply(DoorRecord change) {
  const bool reindex =
      !change.removals.empty() || !change.unadmitted.empty() || change.unlocked_at > record_.unlocked_at;
  merge(record_, std::move(change));
  if (reindex) index();
  unsaved_ = true;
}

void Door::save(std::int64_t now) {
  const bool changed = unsaved_;
  unsaved_ = false;
  saved_at_ = now;
  record_.display_seen = now;
  try {
    if (can_lapse() || record_.renewed_at != 0) {
      write_private_file(file_, encode(record_) + "\n", Existing::replace);
    } else if (exists(file_)) {
      remove(file_);
    }
    saved_locked_ = is_locked();
    problem_.reset();
  } catch (const std::system_error& error) {
    if (changed) report_unsaved(error.code());
  }
}

void Door::keep(bool has_display, std::int64_t now) {
  constexpr std::int64_t save_every = 20;
  if (unsaved_) return save(now);
  if (!can_lapse()) return;
  if (has_display) {
    record_.display_seen = now;
    if (now - saved_at_ >= save_every) save(now);
  } else if (now - record_.display_seen >= lapse_seconds) {
    lapse(now);
  }
}

bool Door::can_lapse() const {
  return record_.locked_at != 0 || record_.unlocked_at != 0 || !record_.removals.empty() ||
         !record_.shared_addresses.empty();
}

void Door::lapse(std::int64_t now) {
  record_ = {.renewed_at = record_.renewed_at};
  index();
  save(now);
}

void Door::erase(std::int64_t now) {
  record_.renewed_at = 0;
  lapse(now);
}

void Door::load() {
  try {
    const auto text = read_text(file_);
    if (!text) return;
    auto read = decode_door(*text);
    if (!read) return log::warn("{} is ignored, so its room is unlocked. {}", file_.string(), read.error().reason);
    record_ = std::move(*read);
    saved_locked_ = is_locked();
    index();
  } catch (const std::system_error& error) {
    log::warn("{}", error.what());
  }
}

void Door::index() {
  removed_.clear();
  unadmitted_.clear();
  removed_addresses_.clear();
  for (const std::uint64_t id : record_.unadmitted) unadmitted_[id] = record_.locked_at;
  for (const auto& [stamp, removal] : record_.removals) {
    removed_.insert(removal.ids.begin(), removal.ids.end());
    for (const std::uint64_t id : removal.unadmitted) unadmitted_[id] = std::max(unadmitted_at(id), stamp);
    if (removal.whom.address) removed_addresses_.insert(*removal.whom.address);
  }
}

void Door::report_unsaved(const std::error_code& error) {
  std::string_view loss = "A restart would undo the latest changes to the room";
  if (saved_locked_ && !is_locked()) loss = "After a restart the room would be locked again";
  if (!saved_locked_ && is_locked()) loss = "After a restart the room would be unlocked";
  problem_ = fmt::format("{}, since the server cannot write its state folder.", loss);
  log::warn("{}: cannot write {}: {}", loss, file_.string(), error.message());
}

}  // namespace crowdsnake::server
