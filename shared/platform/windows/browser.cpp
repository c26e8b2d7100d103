#include "shared/platform/browser.hpp"

#include "shared/platform/windows/system.hpp"

// After windows.h, which they need.
#include <objbase.h>
#include <shellapi.h>

namespace crowdsnake {

bool has_browser() { return true; }

bool open_in_browser(const std::string& url) {
  // The shell may hand the work to an extension, which needs COM.
  const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const std::wstring wide = to_utf16(url);
  SHELLEXECUTEINFOW request{};
  request.cbSize = sizeof request;
  // This thread has no message loop, and a dialog would hold up the server.
  request.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
  request.lpVerb = L"open";
  request.lpFile = wide.c_str();
  request.nShow = SW_SHOWNORMAL;
  const bool started = ShellExecuteExW(&request) != FALSE;
  if (SUCCEEDED(com)) CoUninitialize();
  return started;
}

}  // namespace crowdsnake
