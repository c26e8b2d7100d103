#pragma once

#include <string>
#include <string_view>

#include "shared/game/world.hpp"

namespace crowdsnake::server {

// Follows the secret of a round in the fog, and makes each player's hint from it. It keeps nothing per player.
class Fog {
 public:
  // What a world does to the hints: they follow the head, or else begin, end or have new errors.
  enum class Change : std::uint8_t { none, turned, renewed };

  Change see(const World& world);
  void clear() { salt_.reset(); }

  // None while there are no hints.
  std::optional<std::int64_t> salt() const { return salt_; }
  std::optional<int> hint_of(std::int64_t number) const;

 private:
  std::optional<std::int64_t> salt_;
  int bearing_ = 0;
  int noticed_bearing_ = 0;  // at the last change
};

// What anyone but a server may read of a world. One that holds no secret keeps the text that it came in.
std::string public_text_of(const World& world, std::string_view text);

}  // namespace crowdsnake::server
