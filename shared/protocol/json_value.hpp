#pragma once

#include <fmt/format.h>
#include <simdjson.h>

#include "shared/base/text.hpp"
#include "shared/protocol/json_limits.hpp"
#include "shared/protocol/messages.hpp"

// JSON is read with simdjson, since worlds come by the thousand: from every room, and from a replay.
namespace crowdsnake::reading {

// Bounds that keep all later sums and products far from overflow.
inline constexpr std::int64_t max_count = most_points;
inline constexpr std::int64_t max_serial = std::int64_t{1} << 53;
inline constexpr double max_magnitude = 1e9;

// A value with its name, so that a complaint can say which one is wrong. A missing value reads as null, and null as
// zero or empty.
class Value {
 public:
  Value(simdjson::dom::element json, std::string_view name) : name_(name) {
    if (!json.is_null()) json_ = json;
  }

  Value operator[](std::string_view name) const {
    simdjson::dom::element found;
    if (is_null() || as<simdjson::dom::object>("an object")[name].get(found) != simdjson::SUCCESS) return Value{name};
    return {found, name};
  }

  bool is_null() const { return !json_; }

  std::vector<Value> items() const {
    if (is_null()) return {};
    const auto list = as<simdjson::dom::array>("a list");
    std::vector<Value> result;
    result.reserve(list.size());
    for (const simdjson::dom::element item : list) result.emplace_back(item, name_);
    return result;
  }

  double number() const {
    const double value = is_null() ? 0 : as<double>("a number");
    require(std::abs(value) <= max_magnitude, "a number");
    return value;
  }

  std::int64_t whole(std::int64_t low, std::int64_t high) const {
    if (!json_) return low;
    const double value = json_->is_number() ? as<double>("a number") : static_cast<double>(low) - 1;
    if (value < static_cast<double>(low) || value > static_cast<double>(high) || value != std::trunc(value)) {
      throw complaint("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    }
    return static_cast<std::int64_t>(value);
  }

  std::uint64_t identity() const { return as<std::uint64_t>("a whole number from 0"); }

  bool flag() const { return as<bool>("true or false"); }
  std::string text() const { return std::string{is_null() ? "" : as<std::string_view>("a string")}; }

  std::string text_or_number() const { return json_ && json_->is_number() ? fmt::to_string(number()) : text(); }

  Vec2 point() const {
    if (is_null()) return {};
    const auto pair = as<simdjson::dom::array>("[x, y]");
    require(pair.size() == 2, "[x, y]");
    return {Value{*pair.begin(), name_}.number(), Value{*++pair.begin(), name_}.number()};
  }

  template <class Enum>
  Enum word() const {
    if (const auto value = named<Enum>(text())) return *value;
    std::string choices = "one of:";
    for (const std::string_view name : names_of(Enum{})) choices.append(" ").append(name);
    throw complaint(choices);
  }

  void require(bool condition, std::string_view what) const {
    if (!condition) throw complaint(what);
  }

 private:
  explicit Value(std::string_view name) : name_(name) {}

  template <class Type>
  Type as(std::string_view what) const {
    Type value{};
    require(json_ && json_->get(value) == simdjson::SUCCESS, what);
    return value;
  }

  std::invalid_argument complaint(std::string_view what) const {
    return std::invalid_argument(std::string{name_}.append(" must be ").append(what).append("."));
  }

  std::optional<simdjson::dom::element> json_;
  std::string_view name_;
};

// The object lasts until this thread's next call.
inline std::optional<Value> parse_object(std::string_view text) {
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

// Hands the text's object to `read`, and turns a complaint into `Malformed`.
template <class Read>
Decoded<std::invoke_result_t<Read, Value>> read_object(std::string_view text, Read read) {
  const std::optional<Value> json = parse_object(text);
  if (!json) return std::unexpected{Malformed{std::string{not_json}}};
  try {
    return read(*json);
  } catch (const std::invalid_argument& complaint) {
    return std::unexpected{Malformed{complaint.what()}};
  }
}

// For a variant that has `Malformed` among its types.
template <class Variant>
Variant flattened(Decoded<Variant> decoded) {
  if (!decoded) return std::move(decoded.error());
  return std::move(*decoded);
}

}  // namespace crowdsnake::reading
