#include "shared/platform/browser.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "shared/base/text.hpp"
#include "shared/platform/shell.hpp"

namespace crowdsnake {
namespace {

#ifdef __APPLE__
constexpr const char* opener = "open";
#else
constexpr const char* opener = "xdg-open";
#endif

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// BROWSER is a list of commands, each perhaps with `%s` for the URL.
std::string browser_command() {
  std::string_view list = variable("BROWSER");
  const std::string_view first = take_until(':', list);
  const std::string_view command = trimmed(first.substr(0, first.find("%s")));
  return command.empty() ? opener : std::string{command};
}

}  // namespace

// Wayland without XWayland has the one, and ChromeOS and WSL have the other.
bool has_browser() { return !variable("WAYLAND_DISPLAY").empty() || !variable("BROWSER").empty(); }

void open_in_browser(const std::string& url) {
  const std::string command = browser_command();
  // The command is a program's path, which may have spaces, or else a program and its options.
  const char* script = R"(if command -v "$0"; then "$0" "$1"; else $0 "$1"; fi &)";
  const pid_t child = fork();
  if (child == 0) {
    // Ctrl+C must not reach the browser, and it must not keep our port.
    setsid();
    reset_inherited_state();
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
    execl("/bin/sh", "sh", "-c", script, command.c_str(), url.c_str(), nullptr);
    _exit(EXIT_FAILURE);
  }
  if (child > 0) waitpid(child, nullptr, 0);
}

}  // namespace crowdsnake
