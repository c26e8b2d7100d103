#include "shared/protocol/json_value.hpp"

#include <algorithm>
#include <cmath>

#include "shared/protocol/json_limits.hpp"

namespace crowdsnake::reading {

template <class Type>
Type Value::as(std::string_view what) const {
  Type value{};
  require(json_ && json_->get(value) == simdjson::SUCCESS, what);
  return value;
}

Value Value::operator[](std::string_view name) const {
  simdjson::dom::element found;
  if (is_null() || as<simdjson::dom::object>("an object")[name].get(found) != simdjson::SUCCESS) return Value{name};
  return {found, name};
}

std::vector<Value> Value::items() const {
  if (is_null()) return {};
  const auto list = as<simdjson::dom::array>("a list");
  std::vector<Value> result;
  result.reserve(list.size());
  for (const simdjson::dom::element item : list) result.emplace_back(item, name_);
  return result;
}

double Value::number() const {
  const double value = is_null() ? 0 : as<double>("a number");
  require(std::abs(value) <= max_magnitude, "a number");
  return value;
}

std::int64_t Value::whole(std::int64_t low, std::int64_t high) const {
  if (!json_) return low;
  double value = 0;
  const bool is_whole = json_->get(value) == simdjson::SUCCESS && value == std::trunc(value);
  if (!is_whole || value < static_cast<double>(low) || value > static_cast<double>(high)) {
    complain(fmt::format("a whole number from {} to {}", low, high));
  }
  return static_cast<std::int64_t>(value);
}

std::uint64_t Value::identity() const { return as<std::uint64_t>("a whole number from 0"); }

bool Value::flag() const { return as<bool>("true or false"); }

std::string Value::text() const { return std::string{is_null() ? "" : as<std::string_view>("a string")}; }

std::string Value::text_or_number() const { return json_ && json_->is_number() ? fmt::to_string(number()) : text(); }

Vec2 Value::point() const {
  if (is_null()) return {};
  const auto pair = as<simdjson::dom::array>("[x, y]");
  require(pair.size() == 2, "[x, y]");
  return {Value{*pair.begin(), name_}.number(), Value{*++pair.begin(), name_}.number()};
}

std::size_t Value::index_in(std::span<const std::string_view> words) const {
  const auto found = std::ranges::find(words, text());
  if (found != words.end()) return found - words.begin();
  std::string choices = "one of:";
  for (const std::string_view word : words) choices.append(" ").append(word);
  complain(choices);
}

void Value::complain(std::string_view what) const {
  throw std::invalid_argument(fmt::format("{} must be {}.", name_, what));
}

std::optional<Value> parse_object(std::string_view text) {
  thread_local simdjson::dom::parser parser;
  simdjson::dom::element json;
  text = without_byte_order_mark(text);
  const auto parse = [&json](std::string_view whole) {
    return parser.parse(whole.data(), whole.size()).get(json) == simdjson::SUCCESS;
  };
  if (text.empty()) return std::nullopt;
  const bool parsed = parse(text) || parse(within_limits(text, parser));
  if (!parsed || !json.is_object()) return std::nullopt;
  return Value{json, "message"};
}

}  // namespace crowdsnake::reading
