#pragma once

#include <string_view>

namespace crowdsnake::display {

// The window and the terminal put one letter after another from the left, so they have only Latin, Greek and Cyrillic.
bool can_draw(std::string_view utf8);

}  // namespace crowdsnake::display
