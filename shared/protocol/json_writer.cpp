#include "shared/protocol/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/base/text.hpp"

namespace crowdsnake {

void JsonWriter::write(std::string_view text, const FieldRule& /*rule*/) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    fmt::format_to(fmt::appender{text_}, FMT_COMPILE("\"{}\""), text);
    return;
  }
  // An error may quote what a peer sent, which need not be UTF-8.
  text_.append(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void JsonWriter::write(const std::string& text, const FieldRule& rule) {
  const std::optional<int> number = rule.may_be_number ? parse_number<int>(text) : std::nullopt;
  if (number && std::to_string(*number) == text) return write(*number, rule);
  write(std::string_view{text}, rule);
}

// By way of whole numbers, which fmt writes several times as fast. A world is mostly these.
void JsonWriter::write(double number, const FieldRule& rule) {
  constexpr double largest_exact = 9e15;
  std::int64_t scale = 1;
  for (int decimal = 0; decimal < rule.decimals; ++decimal) scale *= 10;
  const double scaled = number * static_cast<double>(scale);
  if (!(std::abs(scaled) <= largest_exact)) return text_.append(std::string_view{"null"});

  const std::int64_t rounded = std::llround(scaled);
  if (rounded < 0) text_.push_back('-');
  write(std::abs(rounded) / scale, rule);
  std::int64_t fraction = std::abs(rounded) % scale;
  if (fraction != 0) text_.push_back('.');
  while (fraction != 0) {
    scale /= 10;
    text_.push_back(static_cast<char>('0' + fraction / scale));
    fraction %= scale;
  }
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
