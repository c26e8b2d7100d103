#include "shared/platform/shell.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace crowdsnake {

// The last word is what the shell calls itself in its complaints.
ShellCall shell_call(const std::string& command) { return {"/bin/sh", {"-c", command, "sh"}}; }

bool is_shell_failure(int exit_code) {
  constexpr int not_executable = 126;
  constexpr int not_found = 127;
  return exit_code == not_executable || exit_code == not_found;
}

std::optional<int> ending_signal(int native_status) {
  if (!WIFSIGNALED(native_status)) return std::nullopt;
  return WTERMSIG(native_status);
}

// Another thread may have held a lock at the fork, so this must not allocate. Boost's `limit_handles` does.
void reset_inherited_state() {
  // Files get the lowest free number, and a program that runs commands holds a few dozen.
  constexpr int most_files = 1024;
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  // Not closed yet, since a failure to start is reported through one of them.
  for (int file = STDERR_FILENO + 1; file < most_files; ++file) fcntl(file, F_SETFD, FD_CLOEXEC);
}

}  // namespace crowdsnake
