// close_console FILE COMMAND...
//
// Runs the command, and once the file exists does to it what Windows does when its console is closed. Wine has no
// button for that. It exits with the command's exit code.
#include <windows.h>

#include <cstdint>
#include <string>

namespace {

constexpr int not_started = 98;
constexpr int ended_by_windows = 99;

// Windows tells a program by a new thread in it, and ends the program when that thread returns.
void close_console_of(HANDLE process) {
  constexpr DWORD patience_ms = 5000;
  auto* routine = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CtrlRoutine"));
  HANDLE thread = CreateRemoteThread(process, nullptr, 0, reinterpret_cast<LPTHREAD_START_ROUTINE>(routine),
                                     reinterpret_cast<void*>(std::uintptr_t{CTRL_CLOSE_EVENT}), 0, nullptr);
  WaitForSingleObject(thread, patience_ms);
  DWORD exit_code = 0;
  // A thread that ended with its process has the process's exit code.
  const bool ended_with_process = GetExitCodeThread(thread, &exit_code) && exit_code == 0 &&
                                  WaitForSingleObject(process, patience_ms) == WAIT_OBJECT_0;
  if (!ended_with_process) TerminateProcess(process, ended_by_windows);
}

}  // namespace

int wmain(int count, wchar_t** words) {
  std::wstring command;
  for (int index = 2; index < count; ++index) command += L"\"" + std::wstring{words[index]} + L"\" ";
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &child)) {
    return not_started;
  }
  while (GetFileAttributesW(words[1]) == INVALID_FILE_ATTRIBUTES) {
    if (WaitForSingleObject(child.hProcess, 20) != WAIT_TIMEOUT) break;
  }
  close_console_of(child.hProcess);
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD exit_code = 0;
  GetExitCodeProcess(child.hProcess, &exit_code);
  return static_cast<int>(exit_code);
}
