#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What the files of this folder have in common. Text is UTF-8 everywhere else.
namespace crowdsnake {

std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

inline std::system_error windows_error(DWORD code = GetLastError()) {
  return {static_cast<int>(code), std::system_category()};
}

// Holds what the system has handed out, until it is given back to `release`.
template <class Value, class Release>
std::unique_ptr<Value, Release> owned(Value* value, Release release) {
  return {value, release};
}

}  // namespace crowdsnake
