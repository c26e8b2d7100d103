#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/input/buttons.hpp"

namespace crowdsnake {

// Two sets of letters steer, and `d` is in both: right among w, a, s and d, and down among u, d, l and r.
enum class Letters : std::uint8_t { keys, initials };

struct ChatVote {
  Buttons buttons{};
  Letters letters = Letters::keys;  // that this chatter last used
};

// What a chat line taps, such as `up`, `Left! KEKW`, `w` or an arrow. Talk that merely holds such a word is no vote.
std::optional<ChatVote> parse_chat_vote(std::string_view text, Letters last_used = Letters::keys);

}  // namespace crowdsnake
