#include "shared/platform/terminal.hpp"

#include <io.h>
#include <windows.h>

namespace crowdsnake {

// `_isatty` would say the same of NUL.
bool is_terminal(int file) {
  DWORD mode = 0;
  return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(file)), &mode) != FALSE;
}

}  // namespace crowdsnake
