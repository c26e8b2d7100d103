#include "shared/platform/shell.hpp"

#include <sys/wait.h>

#include <vector>

#include "shared/platform/posix/children.hpp"

namespace crowdsnake {
namespace {

struct InheritNothing : process::extend::handler {
  template <class Launcher>
  void on_exec_setup(Launcher& /*launcher*/) const {
    reset_inherited_state();
  }
};

}  // namespace

process::child start_shell(const std::string& command, process::async_pipe& input, process::async_pipe& output,
                           process::group& group) {
  // The last word is what the shell calls itself in its complaints.
  const std::vector<std::string> arguments{"-c", command, "sh"};
  return process::child{process::exe = "/bin/sh",
                        process::args = arguments,
                        (process::std_in < input),
                        (process::std_out > output),
                        group,
                        InheritNothing{}};
}

bool is_shell_failure(int exit_code) {
  constexpr int not_executable = 126;
  constexpr int not_found = 127;
  return exit_code == not_executable || exit_code == not_found;
}

std::optional<int> ending_signal(int native_status) {
  if (!WIFSIGNALED(native_status)) return std::nullopt;
  return WTERMSIG(native_status);
}

}  // namespace crowdsnake
