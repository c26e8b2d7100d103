#include "shared/platform/shell.hpp"

#include <array>

#include "shared/platform/windows/system.hpp"

namespace crowdsnake {
namespace {

struct IgnoreControlC : process::extend::handler {
  template <class Launcher>
  void on_setup(Launcher& launcher) const {
    launcher.creation_flags |= CREATE_NEW_PROCESS_GROUP;
  }
};

// By its whole path, or one in the working folder would be taken.
std::wstring shell_path() {
  std::array<wchar_t, MAX_PATH> folder{};
  if (GetSystemDirectoryW(folder.data(), folder.size()) == 0) throw windows_error();
  return std::wstring{folder.data()} + L"\\cmd.exe";
}

}  // namespace

process::child start_shell(const std::string& command, process::async_pipe& input, process::async_pipe& output,
                           process::group& group) {
  // With /s the shell takes all between the outer quotes as it is, which no quoting of single words would give.
  const std::wstring line = L"\"" + shell_path() + L"\" /d /s /c \"" + to_utf16(command) + L"\"";
  return process::child{process::cmd = line, (process::std_in < input), (process::std_out > output), group,
                        IgnoreControlC{}};
}

bool is_shell_failure(int exit_code) {
  constexpr int not_found = 9009;
  return exit_code == not_found;
}

// A process that is killed gets an exit code like any other.
std::optional<int> ending_signal(int /*native_status*/) { return std::nullopt; }

}  // namespace crowdsnake
