#pragma once

#include <nlohmann/json.hpp>

#include "shared/protocol/messages.hpp"

namespace crowdsnake::reading {

using Json = nlohmann::json;

// Bounds that keep all later sums and products far from overflow.
inline constexpr std::int64_t max_count = 10'000'000;
inline constexpr std::int64_t max_serial = std::int64_t{1} << 53;
inline constexpr double max_magnitude = 1e9;

// A value with its name, so that a complaint can say which one is wrong. A missing value reads as null, and null as
// zero, empty or the stated default.
class Value {
 public:
  Value(const Json& json, std::string_view name) : json_(&json), name_(name) {}

  Value operator[](std::string_view name) const {
    static const Json missing;
    require(is_null() || json_->is_object(), "an object");
    const auto found = json_->find(name);
    return {found == json_->end() ? missing : *found, name};
  }

  bool is_null() const { return json_->is_null(); }

  std::vector<Value> items() const {
    require(is_null() || json_->is_array(), "a list");
    std::vector<Value> result;
    result.reserve(json_->size());
    for (const Json& item : *json_) result.emplace_back(item, name_);
    return result;
  }

  double number() const {
    if (is_null()) return 0;
    require(json_->is_number() && std::abs(json_->get<double>()) <= max_magnitude, "a number");
    return json_->get<double>();
  }

  std::int64_t whole(std::int64_t low, std::int64_t high) const {
    if (is_null()) return low;
    const double value = json_->is_number() ? json_->get<double>() : -1;
    if (value < static_cast<double>(low) || value > static_cast<double>(high) || value != std::trunc(value)) {
      require(false, "a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    }
    return static_cast<std::int64_t>(value);
  }

  std::uint64_t identity() const {
    require(json_->is_number_unsigned(), "a whole number from 0");
    return json_->get<std::uint64_t>();
  }

  std::int64_t serial() const { return whole(0, max_serial); }
  int count() const { return static_cast<int>(whole(0, max_count)); }
  int positive() const { return static_cast<int>(whole(1, max_count)); }
  int team() const { return static_cast<int>(whole(0, max_teams - 1)); }
  int team_count() const { return static_cast<int>(whole(1, max_teams)); }

  bool flag(bool otherwise) const {
    require(is_null() || json_->is_boolean(), "true or false");
    return is_null() ? otherwise : json_->get<bool>();
  }

  std::string text() const {
    require(is_null() || json_->is_string(), "a string");
    return is_null() ? std::string{} : json_->get<std::string>();
  }

  Vec2 point() const {
    if (is_null()) return {};
    require(json_->is_array() && json_->size() == 2, "[x, y]");
    return {Value{(*json_)[0], name_}.number(), Value{(*json_)[1], name_}.number()};
  }

  template <class Enum>
  Enum word() const {
    if (const auto value = named<Enum>(text())) return *value;
    std::string choices = "one of:";
    for (const std::string_view name : names_of(Enum{})) choices.append(" ").append(name);
    throw complaint(choices);
  }

  template <class Read>
  std::optional<Read> maybe(Read (Value::*read)() const) const {
    return is_null() ? std::nullopt : std::optional{(this->*read)()};
  }

  void require(bool condition, std::string_view what) const {
    if (!condition) throw complaint(what);
  }

 private:
  std::invalid_argument complaint(std::string_view what) const {
    return std::invalid_argument(std::string{name_}.append(" must be ").append(what).append("."));
  }

  const Json* json_;
  std::string_view name_;
};

// Hands the text's object to `read`, and turns a complaint into `Malformed`.
template <class Read>
std::invoke_result_t<Read, Value> read_object(std::string_view text, Read read) {
  const Json json = Json::parse(text, nullptr, false);
  // The parser takes a NUL for the end of its input, and would vouch for whatever follows.
  if (!json.is_object() || text.find('\0') != std::string_view::npos) return Malformed{std::string{not_json}};
  try {
    return read(Value{json, "message"});
  } catch (const std::invalid_argument& complaint) {
    return Malformed{complaint.what()};
  }
}

}  // namespace crowdsnake::reading
