#pragma once

#include <optional>
#include <string_view>

namespace crowdsnake {

// The team that a chat line picks, by its name in any of the game's languages: `Ice`, `!join eis` or `team ice KEKW`.
std::optional<int> parse_chat_team(std::string_view text);

}  // namespace crowdsnake
