#include "shared/platform/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace crowdsnake {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM};

std::atomic<void (*)()> last_clean_up = nullptr;

bool is_ignored(int signal) {
  struct sigaction action{};
  sigaction(signal, nullptr, &action);
  return action.sa_handler == SIG_IGN;
}

void clean_up_and_die(int signal) {
  if (const auto clean_up = last_clean_up.load()) clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

std::vector<int> stop_signals() {
  // That is how `nohup` asks a program to outlive its terminal.
  if (is_ignored(SIGHUP)) return {SIGINT, SIGTERM};
  return {SIGINT, SIGTERM, SIGHUP};
}

void on_fatal_signal(void (*clean_up)()) {
  last_clean_up = clean_up;
  for (const int signal : fatal_signals) std::signal(signal, clean_up == nullptr ? SIG_DFL : clean_up_and_die);
}

}  // namespace crowdsnake
