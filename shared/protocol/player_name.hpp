#pragma once

#include <cstdint>
#include <string>

namespace crowdsnake {

// An animal and the number, such as "Otter 312".
std::string player_name(std::int64_t number);

}  // namespace crowdsnake
