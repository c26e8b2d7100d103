#pragma once

#include <optional>
#include <string>
#include <vector>

// What Boost.Process leaves to its user when it runs a command.
namespace crowdsnake {

struct ShellCall {
  std::string program;
  std::vector<std::string> arguments;
};

// How the system's shell is made to run a command.
ShellCall shell_call(const std::string& command);

// Whether this exit code is the shell's, which could not find the command or could not run it.
bool is_shell_failure(int exit_code);

// The signal that ended a process, from the system's own form of its exit status.
std::optional<int> ending_signal(int native_status);

// For a child process, just before it becomes another program, which then inherits no ignored signal, and no file but
// the standard three.
void reset_inherited_state();

}  // namespace crowdsnake
