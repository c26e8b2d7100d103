#pragma once

#include <fmt/compile.h>

#include <charconv>
#include <functional>
#include <span>

#include "shared/protocol/fields.hpp"

namespace crowdsnake {

// Writes compact JSON straight from a type's fields, with no tree in between: tallies follow the votes hundreds of
// times a second.
class JsonWriter {
 public:
  // With its `type` first, if it has one.
  template <Described Type>
  void object(const Type& value) {
    open('{');
    if constexpr (!type_of<Type>.empty()) field("type", type_of<Type>);
    fields(value);
    close('}');
  }

  template <Described Type>
  void fields(const Type& owner, bool sparse = false) {
    for_each_field<Type>([&]<class Field>(Field /*tag*/) {
      const auto& value = std::invoke(Field::member, owner);
      if constexpr (Field::rule.flattened) {
        fields(value, Field::rule.sparse);
      } else if constexpr (Field::is_derived) {
        field(Field::name, value);
      } else if constexpr (std::is_same_v<Type, Tally>) {
        field(Field::name, std::span{value.data(), static_cast<std::size_t>(owner.team_count)});
      } else {
        static const Type defaults{};
        if constexpr (Field::rule.sparse || is_optional<std::decay_t<decltype(value)>>) {
          if ((Field::rule.sparse || sparse) && is_default(value, defaults.*Field::member)) return;
        }
        field(Field::name, value, Field::rule);
      }
    });
  }

  template <Described Type>
  void fields(const std::optional<Type>& owner, bool sparse) {
    if (owner) fields(*owner, sparse);
  }

  template <class Value>
  void field(std::string_view name, const Value& value, const FieldRule& rule = {}) {
    separate();
    text_.push_back('"');
    append(name);
    append("\":");
    write(value, rule);
  }

  void open(char bracket) {
    text_.push_back(bracket);
    is_first_ = true;
  }

  void close(char bracket) {
    text_.push_back(bracket);
    is_first_ = false;
  }

  std::string text() const { return fmt::to_string(text_); }

 private:
  template <class Value>
  static bool is_default(const Value& value, const Value& usual) {
    if constexpr (is_optional<Value>) {
      return !value;
    } else {
      return value == usual;
    }
  }

  // Returns the start of the new bytes. The buffer's own `append` is not inlined.
  char* extend(std::size_t size) {
    text_.resize(text_.size() + size);
    return text_.data() + text_.size() - size;
  }

  void append(std::string_view text) { text.copy(extend(text.size()), text.size()); }

  void separate() {
    if (!is_first_) text_.push_back(',');
    is_first_ = false;
  }

  void write(std::string_view text, const FieldRule& rule);
  void write(const std::string& text, const FieldRule& rule);
  void write(double number, const FieldRule& rule);
  void write(bool flag, const FieldRule& /*rule*/) { append(flag ? "true" : "false"); }
  void write(std::integral auto number, const FieldRule& /*rule*/) {
    constexpr std::size_t most_digits = 20;
    char* const first = extend(most_digits);
    text_.resize(std::to_chars(first, first + most_digits, number).ptr - text_.data());
  }
  void write(Vec2 point, const FieldRule& rule) { write(std::pair{point.x, point.y}, rule); }
  void write(const std::pair<double, double>& pair, const FieldRule& rule);
  void write(const decltype(TeamTally::votes)& votes, const FieldRule& rule);

  template <class Enum>
    requires std::is_enum_v<Enum>
  void write(Enum value, const FieldRule& rule) {
    write(name_of(value), rule);
  }

  template <class Value>
  void write(const std::optional<Value>& value, const FieldRule& rule) {
    if (value) return write(*value, rule);
    append("null");
  }

  template <Described Type>
  void write(const Type& value, const FieldRule& /*rule*/) {
    open('{');
    fields(value);
    close('}');
  }

  // An entry of a map.
  template <class Key, Described Type>
  void write(const std::pair<const Key, Type>& entry, const FieldRule& rule) {
    open('{');
    field(rule.key, entry.first);
    fields(entry.second);
    close('}');
  }

  template <class List>
    requires requires(List list) { list.begin(); }
  void write(const List& list, const FieldRule& rule) {
    open('[');
    for (const auto& item : list) {
      separate();
      write(item, rule);
    }
    close(']');
  }

  // Room for a usual world.
  fmt::basic_memory_buffer<char, 4096> text_;
  bool is_first_ = true;
};

template <Described Type>
std::string write_json(const Type& value) {
  JsonWriter writer;
  writer.object(value);
  return writer.text();
}

}  // namespace crowdsnake
