#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace crowdsnake {

constexpr std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\n\v\f\r";
  const std::size_t first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

// Cuts off the text up to a run of separators, and that run.
constexpr std::string_view take_until(char separator, std::string_view& text) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(piece.size());
  while (text.starts_with(separator)) text.remove_prefix(1);
  return piece;
}

// With nothing around it.
template <class Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

// These two change ASCII letters alone, whatever the locale.
inline std::string lower_case(std::string_view text) {
  std::string result{text};
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

inline std::string upper_case(std::string_view text) {
  std::string result{text};
  for (char& letter : result) {
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
  }
  return result;
}

// `sought` is not empty.
inline std::string replaced(std::string text, std::string_view sought, std::string_view stand_in) {
  for (std::size_t at = text.find(sought); at != std::string::npos; at = text.find(sought, at + stand_in.size())) {
    text.replace(at, sought.size(), stand_in);
  }
  return text;
}

// Without a `<`, no text in the JSON can end the script element around it.
inline std::string safe_in_script(std::string json) { return replaced(std::move(json), "<", "\\u003c"); }

// Someone else's text, made safe to show in a terminal.
inline std::string printable(std::string_view text, std::size_t longest = 200) {
  std::string result{text.substr(0, longest)};
  for (char& letter : result) {
    if (letter < ' ' || letter > '~') letter = '?';
  }
  return result;
}

}  // namespace crowdsnake
