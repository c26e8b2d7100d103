#pragma once

#include <string>
#include <vector>

namespace crowdsnake {

// For a child process, just before it becomes another program, which then inherits no ignored signal, and no file but
// the standard three.
void reset_inherited_state();

// Starts a program that outlives this one, and returns whether there is such a program. The command is a program's name
// or path, which may have spaces, or else a program and its options.
bool start_detached(const std::string& command, const std::vector<std::string>& arguments);

}  // namespace crowdsnake
