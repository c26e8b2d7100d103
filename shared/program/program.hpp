#pragma once

#include <functional>
#include <string_view>

namespace crowdsnake {

// A program's `main`: an exception from `body` becomes one line and exit code 1, in a terminal that stays to be read.
int run_program(std::string_view name, const std::function<int()>& body);

}  // namespace crowdsnake
