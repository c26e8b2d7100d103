#include "bots/arena/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <thread>

#include "shared/protocol/messages.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace crowdsnake::bots {
namespace {

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "Cannot start a bot");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

int spawn(const std::string& command, int input, int output, pid_t& id) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
#ifdef __GLIBC__
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif

  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int error = posix_spawn(&id, "/bin/sh", &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

// Leaves the process unreaped, so that its id still names its group.
std::optional<siginfo_t> await_exit(pid_t id, Duration patience) {
  for (const Time deadline = Clock::now() + patience; Clock::now() < deadline; std::this_thread::sleep_for(1ms)) {
    siginfo_t exit{};
    if (waitid(P_PID, id, &exit, WEXITED | WNOHANG | WNOWAIT) == 0 && exit.si_pid == id) return exit;
  }
  return std::nullopt;
}

}  // namespace

Process::Process(const std::string& command, const std::atomic<bool>& interrupted)
    : command_(command), interrupted_(interrupted) {
  const std::array<int, 2> in = make_pipe();
  const std::array<int, 2> out = make_pipe();
  const int error = spawn(command, in[0], out[1], id_);
  close(in[0]);
  close(out[1]);
  if (error != 0) throw std::system_error(error, std::generic_category(), "Cannot start a bot");
  input_ = in[1];
  output_ = out[0];
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  // A bot that stops at the end of its input gets a moment to do so in good order.
  close(input_);
  await_exit(id_, 100ms);
  kill(-id_, SIGKILL);
  close(output_);
  waitpid(id_, nullptr, 0);
}

void Process::write_line(std::string line, Time deadline) {
  line += '\n';
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t written = write(input_, rest.data(), rest.size());
    if (written > 0) {
      rest.remove_prefix(written);
    } else if (errno == EPIPE) {
      return;  // what it printed before it went tells more
    } else {
      await(input_, POLLOUT, deadline, "does not read its input");
    }
  }
}

std::string Process::read_line(Time deadline) {
  while (unread_.find('\n') == std::string::npos && unread_.size() <= max_player_message) {
    await(output_, POLLIN, deadline, "did not answer in time (does it flush its output after each line?)");
    std::array<char, 512> bytes{};
    const ssize_t size = read(output_, bytes.data(), bytes.size());
    if (size == 0) report_exit();
    if (size > 0) unread_.append(bytes.data(), size);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

void Process::await(int file, short event, Time deadline, const char* otherwise) const {
  for (pollfd request{file, event, 0}; poll(&request, 1, 50) <= 0;) {
    if (interrupted_) throw Interrupted{};
    if (Clock::now() >= deadline) throw Misconduct{otherwise};
  }
}

void Process::report_exit() {
  constexpr int not_executable = 126;
  constexpr int not_found = 127;
  const auto exit = await_exit(id_, 500ms);
  if (!exit) throw Misconduct{"closed its output"};
  if (exit->si_code != CLD_EXITED) throw Misconduct{"was killed by signal " + std::to_string(exit->si_status)};
  if (exit->si_status == not_executable || exit->si_status == not_found) {
    throw std::runtime_error("'" + command_ +
                             "' is neither a strategy (crowd, seek, random, troll) nor a command that runs.");
  }
  throw Misconduct{"exited with code " + std::to_string(exit->si_status)};
}

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }

}  // namespace crowdsnake::bots
