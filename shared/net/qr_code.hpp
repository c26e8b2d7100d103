#pragma once

#include <string>
#include <vector>

namespace crowdsnake {

// Rows of `1` for dark and `0` for light, with the four-module margin that scanners need.
using QrCode = std::vector<std::string>;

QrCode make_qr_code(const std::string& text);

// For a terminal that draws dark on light: each line holds two rows, as block characters in UTF-8.
std::vector<std::string> half_block_lines(const QrCode& code);

}  // namespace crowdsnake
