#pragma once

#include <optional>
#include <string>

namespace crowdsnake {

// Something that the game says. Each screen words it in its own language, unless it is in a person's own words.
struct Phrase {
  std::string key{};  // in the catalogues
  std::optional<int> count{};
  std::optional<int> team{};
  std::string text{};  // in place of a key

  bool empty() const { return key.empty() && text.empty(); }
  bool operator==(const Phrase&) const = default;
};

}  // namespace crowdsnake
