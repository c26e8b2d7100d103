#pragma once

#include "shared/protocol/match_record.hpp"

namespace crowdsnake {

inline constexpr std::size_t max_plan_bytes = 16'384;

// Of a byte of UTF-8.
constexpr bool starts_character(unsigned char byte) { return byte < 0x80 || byte >= 0xC0; }
constexpr bool is_control(unsigned char byte) { return byte < ' ' || byte == 0x7F; }

// Reads a match file. Throws `std::invalid_argument` with the number of the line at fault, and the cause.
Plan read_plan(std::string_view text);

}  // namespace crowdsnake
