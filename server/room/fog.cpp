#include "server/room/fog.hpp"

#include <cmath>

#include "shared/game/hints.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::server {
namespace {

// A pad's keys are 45 degrees wide.
constexpr double least_noticed_degrees = 5;

bool gives_hints(Phase phase) { return phase == Phase::countdown || phase == Phase::playing || phase == Phase::paused; }

double degrees_between(int one, int other) { return std::abs(std::remainder(one - other, 360)); }

}  // namespace

Fog::Change Fog::see(const World& world) {
  const std::optional<std::int64_t> salt_before = salt_;
  const std::optional<int> bearing = secret_bearing(world);
  salt_.reset();
  if (bearing && world.secret && gives_hints(world.phase)) {
    salt_ = world.secret->salt;
    bearing_ = *bearing;
  }

  const bool is_renewed = salt_ != salt_before;
  if (!is_renewed && degrees_between(bearing_, noticed_bearing_) < least_noticed_degrees) return Change::none;
  noticed_bearing_ = bearing_;
  return is_renewed ? Change::renewed : Change::turned;
}

std::optional<int> Fog::hint_of(std::int64_t number) const {
  if (!salt_) return std::nullopt;
  return hint_for(bearing_, *salt_, number);
}

std::string public_text_of(const World& world, std::string_view text) {
  if (!world.secret && !world.hint) return std::string{text};
  World shown = world;
  shown.secret.reset();
  shown.hint.reset();
  return encode(shown);
}

}  // namespace crowdsnake::server
