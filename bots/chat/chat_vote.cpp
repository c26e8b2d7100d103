#include "bots/chat/chat_vote.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "bots/chat/plain_text.hpp"
#include "shared/base/text.hpp"

namespace crowdsnake::bots {
namespace {

using ChatWords = std::vector<std::string_view>;

struct Spelling {
  std::string_view word;
  std::string_view key;
  std::string_view initial;
  Button button;
};

constexpr std::array spellings{Spelling{"up", "w", "u", Button::up}, Spelling{"down", "s", "d", Button::down},
                               Spelling{"left", "a", "l", Button::left}, Spelling{"right", "d", "r", Button::right}};

// The commonest emotes come from browser extensions, so Twitch's tags do not mark them.
constexpr auto fillers = std::to_array<std::string_view>({"kappa", "kekw", "lmao", "lol", "lul", "lulw", "omegalul",
                                                          "please", "pls", "plz", "pog", "poggers", "sadge", "xd"});

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_small(char letter) { return letter >= 'a' && letter <= 'z'; }

bool is_word_byte(char byte) {
  return is_capital(byte) || is_small(byte) || (byte >= '0' && byte <= '9') || static_cast<unsigned char>(byte) >= 0x80;
}

// In lower case, without a `!` before it or punctuation after it.
std::string bare(std::string_view word) {
  while (word.starts_with('!')) word.remove_prefix(1);
  while (!word.empty() && !is_word_byte(word.back())) word.remove_suffix(1);
  return lower_case(word);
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

// IRC wraps a line that was typed after `/me`.
std::string_view without_action(std::string_view text) {
  for (const std::string_view start : {"\1ACTION ", "/me "}) {
    if (text.starts_with(start)) return text.substr(start.size());
  }
  return text;
}

// Without mentions, punctuation that stands alone, or a `go` at the start.
ChatWords words_in(std::string_view text) {
  ChatWords words;
  while (!text.empty()) {
    const std::string_view word = take_until(' ', text);
    if (word.starts_with('@') || std::ranges::none_of(word, is_word_byte)) continue;
    if (!words.empty() || bare(word) != "go") words.push_back(word);
  }
  return words;
}

// A word may be drawn out, as in `leeeft`.
std::optional<Button> direction_in(std::string_view word) {
  std::string said = bare(word);
  said.erase(std::unique(said.begin(), said.end()), said.end());
  for (const Spelling& spelling : spellings) {
    if (said == spelling.word) return spelling.button;
  }
  return std::nullopt;
}

// Two directions make a diagonal, unless they are opposite.
std::optional<Buttons> directions_in(const ChatWords& words) {
  if (!direction_in(words.front())) return std::nullopt;
  Buttons buttons;
  for (const std::string_view word : words) {
    if (const auto button = direction_in(word)) {
      buttons = buttons | *button;
    } else if (!is_filler(word) && !looks_like_emote(word, words.front())) {
      return std::nullopt;
    }
  }
  if (buttons.has(Button::up) && buttons.has(Button::down)) return std::nullopt;
  if (buttons.has(Button::left) && buttons.has(Button::right)) return std::nullopt;
  return buttons;
}

bool is_cheer(const ChatWords& words) {
  return bare(words.front()) == "cheer" && std::ranges::all_of(words, [&](std::string_view word) {
           return bare(word) == "cheer" || is_filler(word) || looks_like_emote(word, words.front());
         });
}

// Letters are words too, as in `r u ok` and `a LOT`, so less may follow them.
std::optional<ChatVote> letter_in(const ChatWords& words, Letters last_used) {
  const std::string letter = bare(words.front());
  const auto adds_nothing = [&](std::string_view word) { return bare(word) == letter || is_filler(word); };
  if (is_emoticon(words.front()) || !std::ranges::all_of(words, adds_nothing)) return std::nullopt;
  std::optional<ChatVote> as_key;
  std::optional<ChatVote> as_initial;
  for (const Spelling& spelling : spellings) {
    if (letter == spelling.key) as_key = ChatVote{spelling.button, Letters::keys};
    if (letter == spelling.initial) as_initial = ChatVote{spelling.button, Letters::initials};
  }
  return as_initial && (!as_key || last_used == Letters::initials) ? as_initial : as_key;
}

}  // namespace

std::optional<ChatVote> parse_chat_vote(std::string_view text, Letters last_used) {
  const std::string plain = plain_text(without_action(trimmed(text)));
  const ChatWords words = words_in(plain);
  if (words.empty()) return std::nullopt;
  if (const auto buttons = directions_in(words)) return ChatVote{*buttons, last_used};
  if (is_cheer(words)) return ChatVote{Button::a, last_used};
  return letter_in(words, last_used);
}

}  // namespace crowdsnake::bots
