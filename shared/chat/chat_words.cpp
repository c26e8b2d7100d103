#include "shared/chat/chat_words.hpp"

#include <algorithm>
#include <array>

#include "shared/base/text.hpp"
#include "shared/chat/plain_text.hpp"

namespace crowdsnake {
namespace {

// The commonest emotes come from browser extensions, so Twitch's tags do not mark them.
constexpr auto fillers = std::to_array<std::string_view>({"kappa", "kekw", "lmao", "lol", "lul", "lulw", "omegalul",
                                                          "please", "pls", "plz", "pog", "poggers", "sadge", "xd"});

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_small(char letter) { return letter >= 'a' && letter <= 'z'; }

bool is_word_byte(char byte) {
  return is_capital(byte) || is_small(byte) || (byte >= '0' && byte <= '9') || static_cast<unsigned char>(byte) >= 0x80;
}

// IRC wraps a line that was typed after `/me`.
std::string_view without_action(std::string_view text) {
  for (const std::string_view start : {"\1ACTION ", "/me "}) {
    if (text.starts_with(start)) return text.substr(start.size());
  }
  return text;
}

}  // namespace

ChatWords words_in(std::string_view line) {
  const std::string plain = plain_text(without_action(trimmed(line)));
  ChatWords words;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view word = take_until(' ', rest);
    if (word.starts_with('@') || std::ranges::none_of(word, is_word_byte)) continue;
    if (!words.empty() || bare(word) != "go") words.emplace_back(word);
  }
  return words;
}

std::string bare(std::string_view word) {
  while (word.starts_with('!')) word.remove_prefix(1);
  while (!word.empty() && !is_word_byte(word.back())) word.remove_suffix(1);
  return small_letters(word);
}

bool is_emoticon(std::string_view word) {
  return word == "<3" ||
         (std::ranges::count_if(word, is_word_byte) <= 1 && word.find_first_of(":;=/_") != std::string_view::npos);
}

bool is_filler(std::string_view word) { return is_emoticon(word) || std::ranges::count(fillers, bare(word)) > 0; }

// Such as PogChamp, monkaS or GIGACHAD. After a word in capitals, more capitals are just shouting.
bool looks_like_emote(std::string_view word, std::string_view first_word) {
  if (word.size() < 3 || std::ranges::none_of(word.substr(1), is_capital)) return false;
  return std::ranges::any_of(word, is_small) || std::ranges::any_of(first_word, is_small);
}

}  // namespace crowdsnake
