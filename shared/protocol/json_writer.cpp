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

void JsonWriter::write(double number, const FieldRule& rule) {
  double scale = 1;
  for (int decimal = 0; decimal < rule.decimals; ++decimal) scale *= 10;
  const double rounded = std::round(number * scale) / scale;
  if (!std::isfinite(rounded)) return text_.append(std::string_view{"null"});
  // Adding zero turns -0 into 0.
  fmt::format_to(fmt::appender{text_}, FMT_COMPILE("{}"), rounded + 0.0);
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
