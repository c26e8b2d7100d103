#pragma once

#include <string>
#include <string_view>

namespace crowdsnake {

std::string gzip(std::string_view text);

}  // namespace crowdsnake
