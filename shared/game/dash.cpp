#include "shared/game/dash.hpp"

#include <algorithm>

namespace crowdsnake {
namespace {

// So that the room sees at once what its cheer has done.
constexpr double dash_acceleration = 2000;

}  // namespace

void take_cheers(DashMeter& meter, int cheers, int needed, const DashRules& rules) {
  meter.cheer = std::min(static_cast<double>(cheers) / needed, 1.0);
  if (meter.is_on()) {
    --meter.ticks_left;
  } else if (meter.charged_ticks < rules.recharge_ticks) {
    ++meter.charged_ticks;
  } else if (cheers >= needed) {
    meter.charged_ticks = 0;
    meter.ticks_left = rules.ticks;
  }
}

Handling handling_of(const DashMeter& meter, const Rules& rules) {
  Handling handling = rules.handling;
  if (!rules.dash || !meter.is_on()) return handling;
  handling.cap *= rules.dash->speed_factor;
  handling.floor = handling.cap;
  handling.acceleration = dash_acceleration;
  return handling;
}

double extra_reach_of(const DashMeter& meter, const Rules& rules) {
  return rules.dash && meter.is_on() ? rules.dash->extra_reach : 0;
}

Dash describe(const DashMeter& meter, const DashRules& rules) {
  // Rounded down, so that no message says "full" before it is.
  constexpr int steps = 100;
  const int charged_steps = meter.charged_ticks * steps / rules.recharge_ticks;
  return {.charge = static_cast<double>(charged_steps) / steps, .cheer = meter.cheer, .on = meter.is_on()};
}

}  // namespace crowdsnake
