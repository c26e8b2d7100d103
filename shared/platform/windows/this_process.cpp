#include "shared/platform/this_process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

// After windows.h, which it needs.
#include <timeapi.h>

#include <csignal>

#include "shared/platform/terminal.hpp"

namespace crowdsnake {
namespace {

void prepare_output(int file) {
  _setmode(file, _O_BINARY);
  auto* console = reinterpret_cast<HANDLE>(_get_osfhandle(file));
  DWORD mode = 0;
  if (GetConsoleMode(console, &mode)) SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// Timers otherwise go in steps of 15.6 ms, which is a whole tick.
void sharpen_timers() {
  timeBeginPeriod(1);

  // Windows 11 takes that back, and slows the process, while its window is hidden: as the console is, by the stage.
  constexpr ULONG ignore_timer_resolution = 4;  // newer than MinGW's headers, and refused by Windows 10
  for (const ULONG throttles : {ULONG{PROCESS_POWER_THROTTLING_EXECUTION_SPEED | ignore_timer_resolution},
                                ULONG{PROCESS_POWER_THROTTLING_EXECUTION_SPEED}}) {
    PROCESS_POWER_THROTTLING_STATE off{
        .Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION, .ControlMask = throttles, .StateMask = 0};
    if (SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &off, sizeof off)) return;
  }
}

// It runs on a thread of its own.
BOOL WINAPI stop_on_console_event(DWORD event) {
  if (event == CTRL_C_EVENT) return FALSE;
  std::raise(SIGTERM);
  // The process is ended as soon as this returns, and else after five seconds. `main` needs less than one.
  if (event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void prepare_process() {
  prepare_output(standard_output);
  prepare_output(standard_error);
  sharpen_timers();
  SetConsoleCtrlHandler(stop_on_console_event, TRUE);
}

bool terminal_closes_with_process() {
  DWORD only_process = 0;
  return is_terminal(standard_input) && is_terminal(standard_error) && GetConsoleProcessList(&only_process, 1) == 1;
}

}  // namespace crowdsnake
