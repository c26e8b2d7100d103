#pragma once

#include <fmt/format.h>
#include <simdjson.h>

#include <span>

#include "shared/base/text.hpp"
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

  Value operator[](std::string_view name) const;
  bool is_null() const { return !json_; }

  std::vector<Value> items() const;
  double number() const;
  std::int64_t whole(std::int64_t low, std::int64_t high) const;
  std::uint64_t identity() const;
  bool flag() const;
  std::string text() const;
  std::string text_or_number() const;
  Vec2 point() const;

  template <class Enum>
  Enum word() const {
    static constexpr auto words = names_of(Enum{});
    return static_cast<Enum>(index_in(words));
  }

  void require(bool condition, std::string_view what) const {
    if (!condition) complain(what);
  }

 private:
  explicit Value(std::string_view name) : name_(name) {}

  template <class Type>
  Type as(std::string_view what) const;
  std::size_t index_in(std::span<const std::string_view> words) const;
  [[noreturn]] void complain(std::string_view what) const;

  std::optional<simdjson::dom::element> json_;
  std::string_view name_;
};

// The object lasts until this thread's next call.
std::optional<Value> parse_object(std::string_view text);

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
