#include "shared/protocol/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/base/text.hpp"

namespace crowdsnake {
namespace {

char digit_of(std::int64_t number) { return static_cast<char>('0' + number % 10); }

void prepend(char*& first, char letter) {
  --first;
  *first = letter;
}

}  // namespace

void JsonWriter::write(std::string_view text, const FieldRule& /*rule*/) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    text_.push_back('"');
    append(text);
    text_.push_back('"');
    return;
  }
  // An error may quote what a peer sent, which need not be UTF-8.
  append(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void JsonWriter::write(const std::string& text, const FieldRule& rule) {
  const std::optional<int> number = rule.may_be_number ? parse_number<int>(text) : std::nullopt;
  if (number && std::to_string(*number) == text) return write(*number, rule);
  write(std::string_view{text}, rule);
}

// A world is mostly these, and fmt takes several times as long to find the shortest form of a double.
void JsonWriter::write(double number, const FieldRule& rule) {
  constexpr double largest_exact = 9e15;
  double scaled = number;
  for (int decimal = 0; decimal < rule.decimals; ++decimal) scaled *= 10;
  if (!(std::abs(scaled) <= largest_exact)) return append("null");

  // Backward, from the last digit that is not zero.
  std::array<char, 24> digits{};
  char* const end = digits.data() + digits.size();
  char* first = end;
  const std::int64_t rounded = std::llround(scaled);
  std::int64_t rest = std::abs(rounded);
  for (int decimal = 0; decimal < rule.decimals; ++decimal, rest /= 10) {
    if (first != end || rest % 10 != 0) prepend(first, digit_of(rest));
  }
  if (first != end) prepend(first, '.');
  do {
    prepend(first, digit_of(rest));
    rest /= 10;
  } while (rest != 0);
  if (rounded < 0) prepend(first, '-');
  append({first, end});
}

void JsonWriter::write(const std::pair<double, double>& pair, const FieldRule& rule) {
  open('[');
  write(pair.first, rule);
  text_.push_back(',');
  write(pair.second, rule);
  close(']');
}

void JsonWriter::write(const decltype(TeamTally::votes)& votes, const FieldRule& /*rule*/) {
  open('{');
  for (const Direction direction : all_directions)
    field(name_of(direction), votes[static_cast<std::size_t>(direction)]);
  close('}');
}

}  // namespace crowdsnake
