#include "shared/platform/files.hpp"

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <vector>

#include "shared/platform/windows/system.hpp"

// After windows.h, which they need.
#include <sddl.h>
#include <shlobj.h>

namespace crowdsnake {
namespace fs = std::filesystem;
namespace {

// As on other systems, an open file can be read, replaced and removed.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::wstring user_sid() {
  HANDLE opened = nullptr;
  if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened)) throw windows_error();
  const auto token = owned(opened, CloseHandle);
  DWORD size = 0;
  GetTokenInformation(token.get(), TokenUser, nullptr, 0, &size);
  std::vector<std::byte> user(size);
  if (!GetTokenInformation(token.get(), TokenUser, user.data(), size, &size)) throw windows_error();
  wchar_t* text = nullptr;
  if (!ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &text)) throw windows_error();
  return owned(text, LocalFree).get();
}

// All rights for this user, none for anyone else, and none taken over from the folder above. What is later made in
// such a folder gets the same.
SECURITY_ATTRIBUTES* for_owner_alone() {
  static SECURITY_ATTRIBUTES attributes = [] {
    const std::wstring rule = L"D:P(A;OICI;FA;;;" + user_sid() + L")";
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(rule.c_str(), SDDL_REVISION_1, &descriptor, nullptr)) {
      throw windows_error();
    }
    return SECURITY_ATTRIBUTES{sizeof(SECURITY_ATTRIBUTES), descriptor, FALSE};
  }();
  return &attributes;
}

// The C runtime's number for an open file, which from now on closes it.
int to_descriptor(HANDLE file) {
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_NOINHERIT);
  if (descriptor >= 0) return descriptor;
  CloseHandle(file);
  throw windows_error(ERROR_TOO_MANY_OPEN_FILES);
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

// Returns the error, or zero.
DWORD write_draft(const fs::path& draft, std::string_view text, Existing existing) {
  HANDLE opened =
      CreateFileW(draft.c_str(), GENERIC_WRITE, 0, for_owner_alone(), CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return GetLastError();
  const auto file = owned(opened, CloseHandle);
  DWORD written = 0;
  if (!WriteFile(file.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr)) return GetLastError();
  if (written != text.size()) return ERROR_DISK_FULL;
  if (existing == Existing::keep && !FlushFileBuffers(file.get())) return GetLastError();
  return ERROR_SUCCESS;
}

// Returns the error, or zero. A move fails while a reader, such as a virus scanner, has either file open.
DWORD move_into_place(const fs::path& draft, const fs::path& path, Existing existing) {
  constexpr int most_tries = 20;
  constexpr DWORD pause_ms = 5;
  const DWORD flags = existing == Existing::replace ? MOVEFILE_REPLACE_EXISTING : 0;
  for (int tries = 1;; ++tries) {
    if (MoveFileExW(draft.c_str(), path.c_str(), flags)) return ERROR_SUCCESS;
    const DWORD error = GetLastError();
    if (existing == Existing::keep && (error == ERROR_ALREADY_EXISTS || error == ERROR_FILE_EXISTS)) {
      return ERROR_SUCCESS;
    }
    const bool is_busy = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
    if (!is_busy || tries == most_tries) return error;
    Sleep(pause_ms);
  }
}

}  // namespace

// The local one, since the roaming one is copied to a school's file server.
fs::path user_state_folder() {
  wchar_t* found = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &found);
  const auto folder = owned(found, CoTaskMemFree);
  if (FAILED(result)) throw std::runtime_error("This user has no folder for application data. Give --state-dir.");
  return folder.get();
}

std::FILE* create_new_file(const fs::path& path) {
  HANDLE file =
      CreateFileW(path.c_str(), GENERIC_WRITE, share_all, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    if (GetLastError() == ERROR_FILE_EXISTS) return nullptr;
    throw windows_error();
  }
  const int descriptor = to_descriptor(file);
  if (std::FILE* stream = _fdopen(descriptor, "wb")) return stream;
  _close(descriptor);
  throw windows_error(ERROR_TOO_MANY_OPEN_FILES);
}

void make_private_folder(const fs::path& path) {
  if (fs::exists(path)) return;
  // A drive that is not there is its own parent.
  if (path.has_parent_path() && path.has_relative_path()) make_private_folder(path.parent_path());
  if (!CreateDirectoryW(path.c_str(), for_owner_alone()) && GetLastError() != ERROR_ALREADY_EXISTS) {
    throw windows_error();
  }
}

void write_private_file(const fs::path& path, std::string_view text, Existing existing) {
  make_private_folder(path.parent_path());

  static std::atomic<unsigned> drafts = 0;
  fs::path draft = path;
  draft += L"." + std::to_wstring(GetCurrentProcessId()) + L"-" + std::to_wstring(++drafts);
  // One that a killed program of the same number has left.
  DeleteFileW(draft.c_str());

  DWORD error = write_draft(draft, text, existing);
  if (error == ERROR_SUCCESS) error = move_into_place(draft, path, existing);
  DeleteFileW(draft.c_str());
  if (error != ERROR_SUCCESS) throw windows_error(error);
}

FileLock::FileLock(const fs::path& path, Busy busy) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, share_all, for_owner_alone(), OPEN_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) throw windows_error();
  file_ = to_descriptor(file);

  OVERLAPPED from_start{};
  const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (busy == Busy::wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
  held_ = LockFileEx(file, flags, 0, 1, 0, &from_start) != FALSE;
  const DWORD error = GetLastError();
  if (held_ || error == ERROR_LOCK_VIOLATION) return;
  _close(file_);
  throw windows_error(error);
}

FileLock::~FileLock() {
  // Closing alone lets go only when the system gets round to it.
  OVERLAPPED from_start{};
  if (held_) UnlockFileEx(handle_of(file_), 0, 1, 0, &from_start);
  _close(file_);
}

}  // namespace crowdsnake
