#pragma once

#include <string>
#include <string_view>
#include <vector>

// The names of those who played a round's teams.
namespace crowdsnake {

inline constexpr std::size_t longest_team_name = 64;  // bytes

// Not empty, not too long, and free of control characters.
bool is_fit_team_name(std::string_view name);

// Such as `Ada_vs_seek`: short, and fit for a file's name on any system.
std::string file_name_part(const std::vector<std::string>& names);

}  // namespace crowdsnake
