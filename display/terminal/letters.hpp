#pragma once

#include <string_view>

namespace crowdsnake::display {

// A terminal tells which letter was typed, and not where its key lies. This is the key that a lower-case letter stands
// for, on the common layouts where the two differ.
constexpr char32_t key_for_letter(char32_t letter) {
  // French keys in the places of W and A, the Ukrainian one in the place of S, and then the Russian rows.
  constexpr std::u32string_view typed = U"zqіцукенгшщзфывапролдчсмить";
  constexpr std::u32string_view meant = U"waswertyuiopasdfghjklxcvbnm";
  static_assert(typed.size() == meant.size());
  const std::size_t index = typed.find(letter);
  return index == std::u32string_view::npos ? letter : meant[index];
}

}  // namespace crowdsnake::display
