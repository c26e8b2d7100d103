#include "shared/platform/browser.hpp"

#include <cstdlib>

#include "shared/base/text.hpp"
#include "shared/platform/posix/children.hpp"

namespace crowdsnake {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// BROWSER is a list of commands, each perhaps with `%s` for the URL.
std::string browser_command() {
  std::string_view list = variable("BROWSER");
  const std::string_view first = take_until(':', list);
  const std::string_view command = trimmed(first.substr(0, first.find("%s")));
  return command.empty() ? "xdg-open" : std::string{command};
}

}  // namespace

// Wayland without XWayland has the one, and ChromeOS and WSL have the other.
bool has_browser() { return !variable("WAYLAND_DISPLAY").empty() || !variable("BROWSER").empty(); }

bool open_in_browser(const std::string& url) {
  const bool has_desktop = has_browser() || !variable("DISPLAY").empty();
  const bool started = start_detached(browser_command(), {url});
  return started && has_desktop;
}

}  // namespace crowdsnake
