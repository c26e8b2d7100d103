#include "shared/chat/chat_vote.hpp"

#include <algorithm>
#include <array>

#include "shared/chat/chat_words.hpp"

namespace crowdsnake {
namespace {

struct Spelling {
  std::string_view word;
  std::string_view key;
  std::string_view initial;
  Button button;
};

constexpr std::array spellings{Spelling{"up", "w", "u", Button::up}, Spelling{"down", "s", "d", Button::down},
                               Spelling{"left", "a", "l", Button::left}, Spelling{"right", "d", "r", Button::right}};

// A word may be drawn out, as in `leeeft`.
std::optional<Button> direction_in(std::string_view word) {
  std::string said = bare(word);
  said.erase(std::ranges::unique(said).begin(), said.end());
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
  const ChatWords words = words_in(text);
  if (words.empty()) return std::nullopt;
  if (const auto buttons = directions_in(words)) return ChatVote{*buttons, last_used};
  if (is_cheer(words)) return ChatVote{Button::a, last_used};
  return letter_in(words, last_used);
}

}  // namespace crowdsnake
