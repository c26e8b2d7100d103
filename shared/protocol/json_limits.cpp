#include "shared/protocol/json_limits.hpp"

#include <algorithm>
#include <charconv>

namespace crowdsnake::reading {
namespace {

// By the grammar of RFC 8259, section 6.
bool is_json_number(std::string_view text) {
  const auto skip_one_of = [&text](std::string_view letters) {
    const bool found = !text.empty() && letters.contains(text.front());
    if (found) text.remove_prefix(1);
    return found;
  };
  const auto skip_digits = [&text] {
    const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
    text.remove_prefix(count);
    return count > 0;
  };
  skip_one_of("-");
  if (!skip_one_of("0") && !skip_digits()) return false;
  if (skip_one_of(".") && !skip_digits()) return false;
  if (!skip_one_of("eE")) return text.empty();
  skip_one_of("+-");
  return skip_digits() && text.empty();
}

// How many characters at the start of a text to pass, and what to write for them.
struct Piece {
  std::size_t length;
  std::string_view written;
};

Piece number_at(std::string_view text, simdjson::dom::parser& parser) {
  // No field takes this, so one that is read still complains by name.
  constexpr std::string_view out_of_every_range = "1e300";
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789+-.eE"));
  const bool too_large =
      is_json_number(number) && parser.parse(number.data(), number.size()).error() != simdjson::SUCCESS;
  return {number.size(), too_large ? out_of_every_range : number};
}

Piece escape_at(std::string_view text) {
  constexpr std::size_t length = std::string_view{R"(\u0000)"}.size();
  const auto is_half = [](std::string_view escape, unsigned first) {
    constexpr unsigned halves_of_a_kind = 0x400;
    if (escape.size() < length || !escape.starts_with(R"(\u)")) return false;
    unsigned unit = 0;
    std::from_chars(escape.data() + 2, escape.data() + length, unit, 16);
    return unit >= first && unit < first + halves_of_a_kind;
  };
  constexpr unsigned high = 0xD800;
  constexpr unsigned low = 0xDC00;
  if (is_half(text, high) && is_half(text.substr(length), low)) return {2 * length, text.substr(0, 2 * length)};
  if (is_half(text, high) || is_half(text, low)) return {length, R"(\ufffd)"};
  const std::string_view escape = text.substr(0, 2);
  return {escape.size(), escape};
}

}  // namespace

std::string within_limits(std::string_view text, simdjson::dom::parser& parser) {
  std::string result;
  bool in_string = false;
  while (!text.empty()) {
    const char first = text.front();
    Piece piece{1, text.substr(0, 1)};
    if (first == '"') in_string = !in_string;
    if (in_string && first == '\\') piece = escape_at(text);
    if (!in_string && (first == '-' || (first >= '0' && first <= '9'))) piece = number_at(text, parser);
    result.append(piece.written);
    text.remove_prefix(piece.length);
  }
  return result;
}

}  // namespace crowdsnake::reading
