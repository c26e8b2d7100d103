#include "bots/arena/process.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/write.hpp>
#include <mutex>
#include <optional>
#include <thread>

#include "shared/platform/shell.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::bots {
namespace asio = boost::asio;
using boost::system::error_code;
namespace {

// Ctrl+C then seems to act at once.
constexpr Duration interruption_check = 50ms;

// A bot that stops at the end of its input gets a moment to do so in good order.
constexpr Duration time_to_stop = 100ms;

// A process closes its output a moment before its exit code is there.
constexpr Duration time_to_exit = 500ms;
constexpr Duration exit_check = 1ms;

// A stray line is let pass, such as a vote in answer to the welcome.
constexpr int most_lines_ahead = 100;

}  // namespace

struct Process::Child {
  Child(const std::string& command, const std::atomic<bool>& flag)
      : interrupted(flag), shell(start_shell(command, input, output, group)) {}

  // Runs the read or write that `start` begins on `pipe`, and returns its size, which is zero once the pipe is closed.
  template <class Start>
  std::size_t transfer(process::async_pipe& pipe, Time deadline, const char* complaint, Start start) {
    std::optional<std::size_t> transferred;
    start([&transferred](error_code /*error*/, std::size_t size) { transferred = size; });
    context.restart();
    do {
      context.run_for(interruption_check);
      if (transferred) return *transferred;
    } while (!interrupted && Clock::now() < deadline);

    pipe.cancel();
    context.run();
    if (interrupted) throw Interrupted{};
    throw Misconduct{complaint, Misconduct::Kind::hung};
  }

  // Returns whether the shell exited by itself in time. Its group ends either way, and at once: the system may give
  // the number of an empty group to another.
  bool end_within(Duration patience) {
    const Time deadline = Clock::now() + patience;
    std::error_code ignored;
    while (shell.running(ignored) && Clock::now() < deadline) std::this_thread::sleep_for(exit_check);
    const bool exited = !shell.running(ignored);
    if (group.valid()) group.terminate(ignored);
    if (!exited) shell.wait(ignored);
    return exited;
  }

  const std::atomic<bool>& interrupted;
  asio::io_context context;
  process::async_pipe input{context};
  process::async_pipe output{context};
  process::group group;
  process::child shell;
};

Process::Process(const std::string& command, const std::atomic<bool>& interrupted) {
  // On Windows a process that starts meanwhile would inherit this one's pipes, and keep them open.
  static std::mutex starting;
  const std::scoped_lock lock{starting};
  try {
    child_ = std::make_unique<Child>(command, interrupted);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "Cannot start a bot");
  }
}

Process::~Process() {
  error_code ignored;
  child_->input.close(ignored);
  child_->end_within(time_to_stop);
}

// A closed input is let pass: what the bot printed before it went tells more.
void Process::write_line(std::string line, Time deadline) {
  line += '\n';
  child_->transfer(child_->input, deadline, "does not read its input",
                   [&](auto done) { asio::async_write(child_->input, asio::buffer(line), done); });
}

std::string Process::read_line(Time deadline) {
  while (!unread_.contains('\n') && unread_.size() <= max_player_message) {
    // A read that gets anything succeeds however late it is, so a line that comes bit by bit needs a check of its own.
    if (!unread_.empty() && Clock::now() >= deadline) {
      throw Misconduct{"did not finish its line in time", Misconduct::Kind::hung};
    }
    std::array<char, 512> bytes{};
    const std::size_t size =
        child_->transfer(child_->output, deadline, "did not answer in time (does it flush its output after each line?)",
                         [&](auto done) { child_->output.async_read_some(asio::buffer(bytes), done); });
    if (size == 0) report_exit();
    unread_.append(bytes.data(), size);
  }
  if (std::ranges::count(unread_, '\n') > most_lines_ahead)
    throw Misconduct{"printed far more lines than it got worlds"};
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

void Process::report_exit() {
  if (!child_->end_within(time_to_exit)) throw Misconduct{"closed its output"};
  if (const auto signal = ending_signal(child_->shell.native_exit_code())) {
    throw Misconduct{"was killed by signal " + std::to_string(*signal)};
  }
  const int exit_code = child_->shell.exit_code();
  const std::string exited = "exited with code " + std::to_string(exit_code);
  if (!is_shell_failure(exit_code)) throw Misconduct{exited};
  throw Misconduct{exited + ", as the shell does where it cannot run a command", Misconduct::Kind::not_run};
}

}  // namespace crowdsnake::bots
