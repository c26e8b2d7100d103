#pragma once

#include <fmt/format.h>

#include <functional>

#include "shared/platform/signals.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake {

// A program's `main`: an exception from `body` becomes one line and exit code 1.
inline int run_program(std::string_view name, const std::function<int()>& body) {
  survive_failed_writes();
  try {
    return body();
  } catch (const std::exception& error) {
    // Makes room, since this line must not be dropped.
    log::flush();
    log::write_plain(fmt::format("{}: {}\n", name, error.what()));
    return 1;
  }
}

}  // namespace crowdsnake
