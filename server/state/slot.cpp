#include "server/state/slot.hpp"

#include "server/state/state_folder.hpp"

namespace crowdsnake::server {
namespace fs = std::filesystem;
namespace {

fs::path lock_path(const fs::path& folder, int number) { return folder / (std::to_string(number) + ".lock"); }

fs::path record_path(const fs::path& folder, int number) { return folder / (std::to_string(number) + ".json"); }

// Looking at a slot takes its lock for a moment, so programs look and choose in turn.
FileLock wait_for_turn(const fs::path& folder) { return {folder / "turn.lock", FileLock::Busy::wait}; }

std::vector<Slot::Entry> read_entries(const fs::path& folder) {
  std::vector<Slot::Entry> entries;
  for (int number = 1; exists(lock_path(folder, number)) || exists(record_path(folder, number)); ++number) {
    const FileLock probe{lock_path(folder, number), FileLock::Busy::give_up};
    entries.push_back({number, read_text(record_path(folder, number)).value_or(""), !probe.is_held()});
  }
  return entries;
}

}  // namespace

std::vector<Slot::Entry> Slot::list(const fs::path& folder) {
  try {
    const FileLock turn = wait_for_turn(folder);
    return read_entries(folder);
  } catch (const std::system_error&) {
    return {};
  }
}

Slot::Slot(fs::path folder, const Choose& choose) : folder_(std::move(folder)) {
  try {
    make_private_folder(folder_);
    const FileLock turn = wait_for_turn(folder_);
    const std::vector<Entry> entries = read_entries(folder_);
    const int number = choose(entries).value_or(static_cast<int>(entries.size()) + 1);
    lock_ = std::make_unique<FileLock>(lock_path(folder_, number), FileLock::Busy::give_up);
    number_ = number;
  } catch (const std::system_error&) {
    // Whoever writes next says what is lost.
    return;
  }
}

void Slot::write(const std::string& text) const {
  write_private_file(record_path(folder_, number_), text + "\n", Existing::replace);
}

}  // namespace crowdsnake::server
