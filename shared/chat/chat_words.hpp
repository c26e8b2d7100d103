#pragma once

#include <string>
#include <string_view>
#include <vector>

// Takes a chat line apart.
namespace crowdsnake {

using ChatWords = std::vector<std::string>;

// Without mentions, punctuation that stands alone, or a `go` at the start.
ChatWords words_in(std::string_view line);

// In lower case, without a `!` before it or punctuation after it.
std::string bare(std::string_view word);

bool is_emoticon(std::string_view word);
bool is_filler(std::string_view word);
bool looks_like_emote(std::string_view word, std::string_view first_word);

}  // namespace crowdsnake
