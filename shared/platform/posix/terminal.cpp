#include "shared/platform/terminal.hpp"

#include <termios.h>
#include <unistd.h>

#include <clocale>

namespace crowdsnake {

bool is_terminal(int file) { return isatty(file) == 1; }

void ignore_flow_control() {
  termios settings{};
  if (tcgetattr(STDIN_FILENO, &settings) != 0) return;
  settings.c_iflag &= ~static_cast<tcflag_t>(IXON);
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

void use_utf8_locale() {
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
}

}  // namespace crowdsnake
