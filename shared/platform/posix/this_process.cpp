#include "shared/platform/this_process.hpp"

#include <csignal>

namespace crowdsnake {

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

// A terminal belongs to the shell in it, which outlives its commands.
bool terminal_closes_with_process() { return false; }

}  // namespace crowdsnake
