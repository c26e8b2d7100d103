#include "shared/chat/plain_text.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "shared/base/text.hpp"

namespace crowdsnake {
namespace {

struct Replacement {
  char32_t first;
  char32_t last;
  std::string_view text;
};

// The first row that fits counts.
constexpr auto replacements = std::to_array<Replacement>({
    {0x2190, 0x2190, " left "},
    {0x2191, 0x2191, " up "},
    {0x2192, 0x2192, " right "},
    {0x2193, 0x2193, " down "},
    {0x2196, 0x2196, " up left "},
    {0x2197, 0x2197, " up right "},
    {0x2198, 0x2198, " down right "},
    {0x2199, 0x2199, " down left "},
    {0x27A1, 0x27A1, " right "},
    {0x2B05, 0x2B05, " left "},
    {0x2B06, 0x2B06, " up "},
    {0x2B07, 0x2B07, " down "},
    // Chat apps add invisible marks to get a repeated line through, and an emoji may carry a variation selector.
    {0x00AD, 0x00AD, ""},
    {0x034F, 0x034F, ""},
    {0x180E, 0x180E, ""},
    {0x200B, 0x200F, ""},
    {0x2060, 0x206F, ""},
    {0xFE00, 0xFE0F, ""},
    {0xFEFF, 0xFEFF, ""},
    {0xE0000, 0xE007F, ""},
    // Spaces, and an empty Braille cell that serves as one.
    {0x00A0, 0x00A0, " "},
    {0x2000, 0x200A, " "},
    {0x202F, 0x202F, " "},
    {0x2800, 0x2800, " "},
    {0x3000, 0x3000, " "},
    // Punctuation, symbols and emoji.
    {0x00A1, 0x00A1, "!"},
    {0x061F, 0x061F, "*"},
    {0x2010, 0x2BFF, "*"},
    {0x3001, 0x3002, "*"},
    {0xFF01, 0xFF0F, "*"},
    {0xFF1F, 0xFF1F, "*"},
    {0x1F000, 0x1FAFF, "*"},
});

// A byte that starts no whole character stands alone.
std::string_view first_character(std::string_view text) {
  const auto size = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text.front())));
  if (size < 2 || size > 4 || size > text.size()) return text.substr(0, 1);
  const auto continues = [](unsigned char byte) { return std::countl_one(byte) == 1; };
  return text.substr(0, std::ranges::all_of(text.substr(1, size - 1), continues) ? size : 1);
}

// Of a character of several bytes.
char32_t code_point_of(std::string_view character) {
  char32_t code = static_cast<unsigned char>(character.front()) & (0x7FU >> character.size());
  for (const char byte : character.substr(1)) code = code << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
  return code;
}

std::string_view plain_form_of(std::string_view character) {
  if (character.size() == 1) return character;
  const char32_t code = code_point_of(character);
  for (const Replacement& row : replacements) {
    if (code >= row.first && code <= row.last) return row.text;
  }
  return character;
}

char32_t small_form_of(char32_t code) {
  const bool is_latin_capital = code >= U'À' && code <= U'Þ' && code != U'×';
  if (is_latin_capital || (code >= U'А' && code <= U'Я')) return code + 0x20;
  return code >= U'Ѐ' && code <= U'Џ' ? code + 0x50 : code;
}

}  // namespace

std::string small_letters(std::string_view text) {
  std::string lowered;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    if (character.size() != 2) {
      lowered += lower_case(character);
      continue;
    }
    const char32_t code = small_form_of(code_point_of(character));
    lowered += static_cast<char>(0xC0U | code >> 6);
    lowered += static_cast<char>(0x80U | (code & 0x3FU));
  }
  return lowered;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    plain += plain_form_of(character);
    text.remove_prefix(character.size());
  }
  return plain;
}

}  // namespace crowdsnake
