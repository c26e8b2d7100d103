#include "shared/platform/posix/children.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace crowdsnake {

// Another thread may have held a lock at the fork, so this must not allocate. Boost's `limit_handles` does.
void reset_inherited_state() {
  // Files get the lowest free number, and a program that runs commands holds a few dozen.
  constexpr int most_files = 1024;
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  // Not closed yet, since a failure to start is reported through one of them.
  for (int file = STDERR_FILENO + 1; file < most_files; ++file) fcntl(file, F_SETFD, FD_CLOEXEC);
}

bool start_detached(const std::string& command, const std::vector<std::string>& arguments) {
  const char* script =
      R"(if command -v "$0"; then "$0" "$@" & elif command -v "${0%% *}"; then $0 "$@" & else exit 1; fi)";
  std::vector<std::string> words{"sh", "-c", script, command};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  const pid_t child = fork();
  if (child == 0) {
    // Ctrl+C must not reach it, and it must not keep our port.
    setsid();
    reset_inherited_state();
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
    execv("/bin/sh", pointers.data());
    _exit(EXIT_FAILURE);
  }
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace crowdsnake
