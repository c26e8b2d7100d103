#include "shared/program/program.hpp"

#include <cstdio>

#include "shared/platform/signals.hpp"
#include "shared/platform/this_process.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake {
namespace {

int run_and_report(std::string_view name, const std::function<int()>& body) {
  try {
    return body();
  } catch (const std::exception& error) {
    // Makes room, since this line must not be dropped.
    log::flush();
    log::write_plain(fmt::format("{}: {}\n", name, error.what()));
    return 1;
  }
}

void wait_for_enter() {
  log::write_plain("Press Enter to close this window.\n");
  log::flush();
  std::getchar();
}

}  // namespace

int run_program(std::string_view name, const std::function<int()>& body) {
  prepare_process();
  const int exit_code = run_and_report(name, body);
  if (exit_code != 0 && !has_had_stop_signal() && terminal_closes_with_process()) wait_for_enter();
  return exit_code;
}

}  // namespace crowdsnake
