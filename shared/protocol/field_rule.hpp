#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cstdint>
#include <optional>
#include <string_view>

// A type becomes JSON through one list of its fields, made with BOOST_DESCRIBE_STRUCT. A member function in the list is
// written and not read. A field that is missing or null keeps its default, and an empty optional is written as null.
namespace crowdsnake {

// How a field departs from that.
struct FieldRule {
  std::string_view name{};  // in place of the member's
  bool required = false;
  bool sparse = false;     // left out while it has its default value
  bool flattened = false;  // its own fields stand beside its owner's
  std::int64_t least = 0;  // of a whole number
  std::optional<std::int64_t> most{};
  int decimals = 1;
  bool may_be_number = false;  // a text, which travels as a number where it is one
  std::string_view key{};      // a map is a list of objects, each with its key under this name
};

// By name, since g++ 16 crashes on empty braces in the template below.
inline constexpr FieldRule usual_field{};

template <auto Member>
inline constexpr FieldRule rule_of = usual_field;

// The `type` of a message.
template <class Type>
inline constexpr std::string_view type_of{};

template <class Type>
concept Described = boost::describe::has_describe_members<Type>::value;

template <class Type>
inline constexpr bool is_optional = false;
template <class Type>
inline constexpr bool is_optional<std::optional<Type>> = true;

template <class Descriptor>
struct DescribedField {
  static constexpr auto member = Descriptor::pointer;
  static constexpr FieldRule rule = rule_of<member>;
  static constexpr std::string_view name = rule.name.empty() ? std::string_view{Descriptor::name} : rule.name;
  static constexpr bool is_derived = std::is_member_function_pointer_v<std::remove_const_t<decltype(member)>>;
};

// Calls `visit` with a `DescribedField` for each, in the list's order.
template <Described Type, class Visit>
void for_each_field(Visit visit) {
  namespace describe = boost::describe;
  using Members = describe::describe_members<Type, describe::mod_public | describe::mod_any_member>;
  boost::mp11::mp_for_each<Members>([&]<class Descriptor>(Descriptor /*tag*/) { visit(DescribedField<Descriptor>{}); });
}

}  // namespace crowdsnake
