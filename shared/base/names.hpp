#pragma once

#include <optional>
#include <string_view>

namespace crowdsnake {

// An enumeration gets its words on the wire, on the command line and on the screen from one overload
// `names_of(Enum)`, which lists them in the order of the values.

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  const auto names = names_of(Enum{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

template <class Enum>
constexpr Enum next_after(Enum value) {
  return static_cast<Enum>((static_cast<std::size_t>(value) + 1) % names_of(value).size());
}

}  // namespace crowdsnake
