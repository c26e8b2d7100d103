#include "server/room/door.hpp"

#include "server/room/door_record.hpp"
#include "server/state/state_folder.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {

Door::Door(std::filesystem::path file, std::int64_t now) : file_(std::move(file)) {
  load();
  keep(false, now);
}

const Refusal* Door::refusal_for(std::optional<std::uint64_t> id, const std::string& address) const {
  if ((id && removed_.contains(*id)) || is_removed(address)) return &refusal::removed;
  const bool admitted = id && record_.admitted.contains(*id) && !unadmitted_.contains(*id);
  return is_locked() && !admitted ? &refusal::locked : nullptr;
}

void Door::apply(DoorRecord change) {
  const bool reindex = !change.removals.empty() || change.unlocked_at > record_.unlocked_at;
  merge(record_, std::move(change));
  if (reindex) index_removals();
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
  index_removals();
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
    index_removals();
  } catch (const std::system_error& error) {
    log::warn("{}", error.what());
  }
}

void Door::index_removals() {
  removed_.clear();
  unadmitted_.clear();
  removed_addresses_.clear();
  for (const auto& [stamp, removal] : record_.removals) {
    removed_.insert(removal.ids.begin(), removal.ids.end());
    if (stamp > record_.unlocked_at) unadmitted_.insert(removal.unadmitted.begin(), removal.unadmitted.end());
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
