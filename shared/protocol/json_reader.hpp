#pragma once

#include <map>

#include "shared/protocol/fields.hpp"
#include "shared/protocol/json_value.hpp"

// Reads a type from JSON by its fields. What is wrong is thrown as `std::invalid_argument`, with the field's name.
namespace crowdsnake::reading {

// What a type's fields cannot say by themselves, as a specialisation.
template <class Type>
void check(const Value& /*json*/, Type& /*value*/) {}

template <>
void check(const Value& json, World& world);
template <>
void check(const Value& json, Command& command);

template <Described Type>
void read_fields(const Value& json, Type& owner);

template <class Type>
void read(const Value& json, Type& value, const FieldRule& rule = {});

template <class Key, class Type>
void read_list(const Value& json, std::map<Key, Type>& entries, const FieldRule& rule) {
  for (const Value& item : json.items()) {
    Key key{};
    read(item[rule.key], key);
    read_fields(item, entries[key]);
  }
}

template <class List>
void read_list(const Value& json, List& list, const FieldRule& rule) {
  const std::vector<Value> items = json.items();
  if constexpr (requires { list.reserve(0); }) list.reserve(items.size());
  for (const Value& item : items) {
    typename List::value_type entry{};
    read(item, entry, rule);
    list.insert(list.end(), std::move(entry));
  }
}

inline void read_list(const Value& json, decltype(TeamTally::votes)& votes, const FieldRule& /*rule*/) {
  for (const Direction way : all_directions) read(json[name_of(way)], votes[static_cast<std::size_t>(way)]);
}

template <class Type>
void read(const Value& json, Type& value, const FieldRule& rule) {
  if (json.is_null()) return;
  if constexpr (is_optional<Type>) {
    value = typename Type::value_type{};
    read(json, *value, rule);
  } else if constexpr (std::is_same_v<Type, bool>) {
    value = json.flag();
  } else if constexpr (std::is_same_v<Type, std::uint64_t>) {
    value = json.identity();
  } else if constexpr (std::is_integral_v<Type>) {
    const std::int64_t usual_most = std::is_same_v<Type, std::int64_t> ? max_serial : max_count;
    value = static_cast<Type>(json.whole(rule.least, rule.most.value_or(usual_most)));
  } else if constexpr (std::is_floating_point_v<Type>) {
    value = static_cast<Type>(json.number());
  } else if constexpr (std::is_same_v<Type, std::string>) {
    value = rule.may_be_number ? json.text_or_number() : json.text();
  } else if constexpr (std::is_same_v<Type, Vec2>) {
    value = json.point();
  } else if constexpr (std::is_enum_v<Type>) {
    value = json.word<Type>();
  } else if constexpr (Described<Type>) {
    read_fields(json, value);
  } else {
    read_list(json, value, rule);
  }
}

inline void read_teams(const Value& json, Tally& tally) {
  const std::vector<Value> teams = json.items();
  json.require(!teams.empty() && teams.size() <= max_teams, "a list of one for each team");
  tally.team_count = static_cast<int>(teams.size());
  for (std::size_t team = 0; team < teams.size(); ++team) read(teams[team], tally.teams[team]);
}

template <class Type>
void read_flattened(const Value& json, Type& value) {
  if constexpr (is_optional<Type>) {
    using Inner = Type::value_type;
    bool is_there = false;
    for_each_field<Inner>([&]<class Field>(Field /*tag*/) { is_there = is_there || !json[Field::name].is_null(); });
    if (!is_there) return;
    value = Inner{};
    read_fields(json, *value);
  } else {
    read_fields(json, value);
  }
}

template <Described Type>
void read_fields(const Value& json, Type& owner) {
  for_each_field<Type>([&]<class Field>(Field /*tag*/) {
    if constexpr (Field::rule.flattened) {
      read_flattened(json, owner.*Field::member);
    } else if constexpr (!Field::is_derived) {
      const Value field = json[Field::name];
      field.require(!Field::rule.required || !field.is_null(), "given");
      if constexpr (std::is_same_v<Type, Tally>) {
        read_teams(field, owner);
      } else {
        read(field, owner.*Field::member, Field::rule);
      }
    }
  });
  check(json, owner);
}

// Replays and the notes between servers hold these too, and they take long to compile.
extern template void read_fields(const Value& json, World& owner);
extern template void read_fields(const Value& json, Tally& owner);
extern template void read_fields(const Value& json, Command& owner);
extern template void read_fields(const Value& json, RoomInfo::Details& owner);

template <Described Type>
Type read_as(const Value& json) {
  Type value{};
  read_fields(json, value);
  return value;
}

// Reads the alternative that the object's `type` names, or else gives `Unknown`.
template <class Variant>
Variant read_by_type(const Value& json) {
  const std::string type = json["type"].text();
  json["type"].require(!type.empty(), "given");
  Variant result = Unknown{};
  using Alternatives =
      boost::mp11::mp_transform<boost::mp11::mp_identity, boost::mp11::mp_rename<Variant, boost::mp11::mp_list>>;
  boost::mp11::mp_for_each<Alternatives>([&]<class Tag>(Tag /*tag*/) {
    using Type = Tag::type;
    if constexpr (!type_of<Type>.empty()) {
      if (type == type_of<Type>) result = read_as<Type>(json);
    }
  });
  return result;
}

}  // namespace crowdsnake::reading
