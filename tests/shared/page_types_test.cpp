// The pages' protocol.d.ts must name every field that the server sends them, with its type, and no other.
#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <regex>
#include <sstream>

#include "shared/protocol/fields.hpp"

namespace crowdsnake {
namespace {

struct Declared {
  std::string type;
  bool may_be_missing = false;
  bool may_be_null = false;
};
using Interface = std::map<std::string, Declared>;

const std::string& declarations() {
  static const std::string text = (std::ostringstream{} << std::ifstream{CROWDSNAKE_PAGE_TYPES}.rdbuf()).str();
  return text;
}

std::string text_between(const std::string& opening, const std::string& end) {
  const std::size_t from = declarations().find(opening);
  if (from == std::string::npos) return {};
  return declarations().substr(from + opening.size(), declarations().find(end, from) - from - opening.size());
}

Interface interface_named(const std::string& name) {
  static const std::regex line{R"(\n  (\w+)(\??): (.+?)( \| null)?;)"};
  const std::string body = text_between("interface " + name + " {", "\n}");
  Interface fields;
  for (std::sregex_iterator match{body.begin(), body.end(), line}; match != std::sregex_iterator{}; ++match) {
    fields[(*match)[1]] = {(*match)[3], (*match)[2].length() > 0, (*match)[4].matched};
  }
  return fields;
}

template <class Type>
void expect_interface(const std::string& name);

template <class Enum>
void expect_words(const std::string& type) {
  if (type == "string") return;
  std::string words;
  for (const std::string_view word : names_of(Enum{})) words.append("\"").append(word).append("\"");
  EXPECT_EQ(std::regex_replace(text_between("type " + type + " =", ";"), std::regex{R"([\s|])"}, ""), words);
}

template <class Type>
std::string_view plain_type() {
  if (std::is_same_v<Type, bool>) return "boolean";
  if (std::is_arithmetic_v<Type>) return "number";
  if (std::is_same_v<Type, std::string>) return "string";
  if (std::is_same_v<Type, Vec2>) return "Point";
  return std::is_same_v<Type, decltype(TeamTally::votes)> ? "Record<string, number>" : "";
}

template <class Type>
void expect_type(const std::string& type) {
  if (!plain_type<Type>().empty()) {
    EXPECT_EQ(type, plain_type<Type>());
    return;
  }
  if constexpr (std::is_enum_v<Type>) expect_words<Type>(type);
  if constexpr (Described<Type>) expect_interface<Type>(type);
  if constexpr (is_optional<Type>) expect_type<typename Type::value_type>(type);
  if constexpr (requires(Type list) { list.size(); }) {
    ASSERT_TRUE(type.ends_with("[]")) << type;
    expect_type<typename Type::value_type>(type.substr(0, type.size() - 2));
  }
}

template <class Type>
bool is_kept_from_pages(std::string_view field) {
  if (std::is_same_v<Type, World>) return field == "secret" || field == "hint";
  return std::is_same_v<Type, Honours> && field == "hints";
}

// Takes the type's fields out of `declared`.
template <class Type>
void take_fields(Interface& declared) {
  if constexpr (is_optional<Type>) {
    take_fields<typename Type::value_type>(declared);
  } else {
    for_each_field<Type>([&]<class Field>(Field /*tag*/) {
      using Value = std::decay_t<std::invoke_result_t<decltype(Field::member), const Type&>>;
      if constexpr (Field::rule.flattened) {
        take_fields<Value>(declared);
      } else {
        if (is_kept_from_pages<Type>(Field::name)) return;
        SCOPED_TRACE(std::string{Field::name});
        const auto entry = declared.extract(std::string{Field::name});
        ASSERT_TRUE(entry) << "It is not declared.";
        EXPECT_TRUE(entry.mapped().may_be_missing || !Field::rule.sparse);
        EXPECT_EQ(entry.mapped().may_be_null, is_optional<Value> && !Field::rule.sparse);
        expect_type<Value>(entry.mapped().type);
      }
    });
  }
}

template <class Type>
void expect_interface(const std::string& name) {
  SCOPED_TRACE(name);
  Interface declared = interface_named(name);
  // Only a whole message has its type.
  if (!type_of<Type>.empty() && name != "Desk" && name != "Honours") {
    EXPECT_EQ(declared["type"].type, '"' + std::string{type_of<Type>} + '"');
    declared.erase("type");
  }
  take_fields<Type>(declared);
  for (const auto& [field, type] : declared) ADD_FAILURE() << field << " is declared and never sent.";
}

TEST(PageTypes, DeclareExactlyWhatTheServerSends) {
  expect_interface<Welcome>("Welcome");
  expect_interface<Status>("Status");
  expect_interface<Report>("PlayerReport");
  expect_interface<Error>("Complaint");
  expect_interface<Done>("Done");
  expect_interface<Pong>("Pong");
  expect_interface<Invite>("Invite");
  expect_interface<Hosting>("Hosting");
  expect_interface<OwnedRoom>("OwnedRoom");
  expect_interface<Tally>("Tally");
  expect_interface<World>("World");
  expect_interface<RoomInfo>("RoomInfo");
}

}  // namespace
}  // namespace crowdsnake
