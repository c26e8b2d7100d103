#pragma once

#include <string>
#include <string_view>

namespace crowdsnake::display {

// Both leave out what is not valid.
std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view letters);

}  // namespace crowdsnake::display
