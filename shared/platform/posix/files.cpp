#include "shared/platform/files.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>

#include "shared/base/text.hpp"

namespace crowdsnake {
namespace fs = std::filesystem;
namespace {

fs::path path_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : trimmed(value);
}

fs::path home_folder() {
  if (fs::path home = path_in_variable("HOME"); !home.empty()) return home;
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "." : user->pw_dir;
}

}  // namespace

fs::path user_state_folder() {
  const fs::path chosen = path_in_variable("XDG_STATE_HOME");
  return chosen.is_absolute() ? chosen : home_folder() / ".local/state";
}

std::FILE* create_new_file(const fs::path& path) {
  std::FILE* file = std::fopen(path.c_str(), "wx");
  if (file == nullptr && errno != EEXIST) throw std::system_error(errno, std::generic_category());
  return file;
}

void make_private_folder(const fs::path& path) {
  if (fs::exists(path)) return;
  if (path.has_parent_path()) make_private_folder(path.parent_path());
  if (fs::create_directory(path)) fs::permissions(path, fs::perms::owner_all);
}

void write_private_file(const fs::path& path, std::string_view text, Existing existing) {
  make_private_folder(path.parent_path());

  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) throw std::system_error(errno, std::generic_category());

  errno = ENOSPC;  // what a short write means
  bool done = write(file, text.data(), text.size()) == static_cast<ssize_t>(text.size());
  if (existing == Existing::keep) {
    done = done && fsync(file) == 0 && (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  } else {
    done = done && rename(draft.c_str(), path.c_str()) == 0;
  }
  const int cause = errno;
  close(file);
  unlink(draft.c_str());
  if (!done) throw std::system_error(cause, std::generic_category());
}

FileLock::FileLock(const fs::path& path, Busy busy)
    : file_(open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category());
  int result = 0;
  do {
    result = flock(file_, busy == Busy::wait ? LOCK_EX : LOCK_EX | LOCK_NB);
  } while (result != 0 && errno == EINTR);
  held_ = result == 0;
  if (held_ || errno == EWOULDBLOCK) return;
  const int cause = errno;
  close(file_);
  throw std::system_error(cause, std::generic_category());
}

FileLock::~FileLock() { close(file_); }

}  // namespace crowdsnake
