#pragma once

#include "shared/platform/standard_streams.hpp"

namespace crowdsnake {

bool is_terminal(int file);

// The rest is for the terminal view, so not on Windows.

// Ctrl+S and Ctrl+Q reach the program as keys from now on, and no longer stop the terminal's output.
void ignore_flow_control();

// For the C library's wide characters, also where a login over ssh has set no locale.
void use_utf8_locale();

}  // namespace crowdsnake
