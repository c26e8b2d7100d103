#pragma once

#include "shared/game/rules.hpp"

namespace crowdsnake {

// It starts empty.
struct DashMeter {
  int charged_ticks = 0;
  int ticks_left = 0;  // of the dash
  double cheer = 0;

  bool is_on() const { return ticks_left > 0; }
};

// One tick, in which `cheers` players cheer and `needed` would set a full meter off.
void take_cheers(DashMeter& meter, int cheers, int needed, const DashRules& rules);

Handling handling_of(const DashMeter& meter, const Rules& rules);
double extra_reach_of(const DashMeter& meter, const Rules& rules);

Dash describe(const DashMeter& meter, const DashRules& rules);

}  // namespace crowdsnake
