#pragma once

#include <optional>
#include <string_view>

#include "shared/base/text.hpp"
#include "shared/input/buttons.hpp"

namespace crowdsnake {

// A vote on the wire is one character: code 48 plus the mask.
constexpr char vote_character(Buttons buttons) { return static_cast<char>('0' + buttons.mask()); }

constexpr std::optional<Buttons> vote_from(char character) {
  if (character < '0' || character > vote_character(Buttons::from_mask(Buttons::all))) return std::nullopt;
  return Buttons::from_mask(character - '0');
}

constexpr std::optional<Buttons> parse_vote(std::string_view text) {
  text = trimmed(text);
  return text.size() == 1 ? vote_from(text.front()) : std::nullopt;
}

}  // namespace crowdsnake
