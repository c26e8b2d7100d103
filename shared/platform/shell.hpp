#pragma once

#include <optional>
#include <string>

#include "shared/platform/boost_process.hpp"

// What Boost.Process leaves to its user when it runs a command.
namespace crowdsnake {

// Has the system's shell run a command, out of reach of Ctrl+C. Throws `std::system_error`.
process::child start_shell(const std::string& command, process::async_pipe& input, process::async_pipe& output,
                           process::group& group);

// Whether this exit code is the shell's, which could not find the command or could not run it.
bool is_shell_failure(int exit_code);

// The signal that ended a process, from the system's own form of its exit status.
std::optional<int> ending_signal(int native_status);

}  // namespace crowdsnake
