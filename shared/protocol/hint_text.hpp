#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/base/text.hpp"

// Every player has a hint of their own, several times a second. These spare writing or reading a whole message for it.
namespace crowdsnake {

inline constexpr std::string_view hint_key = R"("hint":)";

// For the text of a status or a world that has no hint.
inline std::string with_hint(std::string message, int hint) {
  const std::string field = "," + std::string{hint_key} + std::to_string(hint);
  message.insert(message.rfind('}'), field);
  return message;
}

// For a status as a server writes it, in which the hint comes last.
inline std::optional<int> hint_in(std::string_view status) {
  const std::size_t last_comma = status.rfind(',');
  if (last_comma == std::string_view::npos) return std::nullopt;
  std::string_view field = status.substr(last_comma + 1);
  if (!field.starts_with(hint_key)) return std::nullopt;
  field.remove_prefix(hint_key.size());
  return parse_number<int>(field.substr(0, field.find('}')));
}

}  // namespace crowdsnake
