#pragma once

#include <string>
#include <string_view>

namespace crowdsnake::bots {

// A chat line in which all that is not ASCII belongs to a word. Invisible marks are dropped, an arrow becomes its
// direction in English, and any other symbol or emoji becomes `*`.
std::string plain_text(std::string_view text);

}  // namespace crowdsnake::bots
