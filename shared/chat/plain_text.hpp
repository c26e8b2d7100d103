#pragma once

#include <string>
#include <string_view>

namespace crowdsnake {

// A chat line in which all that is not ASCII belongs to a word. Invisible marks are dropped, an arrow becomes its
// direction in English, and any other symbol or emoji becomes `*`.
std::string plain_text(std::string_view text);

// In lower case, for the letters of western Europe and of Cyrillic too.
std::string small_letters(std::string_view text);

}  // namespace crowdsnake
