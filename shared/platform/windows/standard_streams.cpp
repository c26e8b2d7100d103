#include "shared/platform/standard_streams.hpp"

#include <io.h>

#include "shared/platform/terminal.hpp"
#include "shared/platform/windows/system.hpp"

namespace crowdsnake {
namespace {

// A console would read bytes in its own code page.
void write_to_console(HANDLE console, std::wstring_view text) {
  DWORD written = 0;
  while (!text.empty() && WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &written, nullptr)) {
    text.remove_prefix(written);
  }
}

void write_to_file(HANDLE file, std::string_view text) {
  DWORD written = 0;
  while (!text.empty() && WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &written, nullptr)) {
    text.remove_prefix(written);
  }
}

}  // namespace

OutputCopy::OutputCopy(int file) : file_(_dup(file)) {}

OutputCopy::~OutputCopy() {
  if (file_ >= 0) _close(file_);
}

void OutputCopy::write(std::string_view text) const {
  if (file_ < 0) return;
  auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(file_));
  if (is_terminal(file_)) {
    write_to_console(handle, to_utf16(text));
  } else {
    write_to_file(handle, text);
  }
}

}  // namespace crowdsnake
