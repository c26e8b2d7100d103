#include "shared/platform/standard_streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace crowdsnake {

OutputCopy::OutputCopy(int file) : file_(fcntl(file, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {}

OutputCopy::~OutputCopy() { close(file_); }

void OutputCopy::write(std::string_view text) const {
  while (!text.empty()) {
    const ssize_t written = ::write(file_, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{.fd = file_, .events = POLLOUT, .revents = 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return;
    }
  }
}

void run_silenced(const std::function<void()>& work) {
  const int kept = dup(STDERR_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
  work();
  dup2(kept, STDERR_FILENO);
  close(kept);
}

}  // namespace crowdsnake
