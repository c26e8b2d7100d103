#pragma once

#include "shared/protocol/match_record.hpp"

namespace crowdsnake {

inline constexpr std::size_t max_plan_bytes = 16'384;

// Reads a match file. Throws `std::invalid_argument` with the number of the line at fault, and the cause.
Plan read_plan(std::string_view text);

}  // namespace crowdsnake
