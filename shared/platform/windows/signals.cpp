#include "shared/platform/signals.hpp"

#include <csignal>

namespace crowdsnake {

// The C runtime makes the first of Ctrl+C, and `prepare_process` the second of the console's other events.
std::vector<int> stop_signals() { return {SIGINT, SIGTERM}; }

}  // namespace crowdsnake
