#include "shared/game/rules.hpp"

namespace crowdsnake::modes {
namespace {

// What the model crowd eats in a minute.
constexpr auto usual_food_by_pace = std::to_array<BySize>({{16.5, 29}, {15.5, 25}, {9.5, 14}});
static_assert(usual_food_by_pace.size() == names_of(Pace{}).size());

}  // namespace

// One snake for the whole room, against the clock and for stars.
void coop(Rules& rules) {
  if (rules.version == 1) return;
  rules.usual_food = usual_food_by_pace[static_cast<std::size_t>(rules.pace)];
  rules.common_food = 4;
  // More food also feeds a snake that nobody steers, which these two take back.
  rules.food_head_distance = 320;
  rules.last_reach = 100;
  if (rules.pace != Pace::stream) return;
  // Viewers turn seconds late and overshoot, so there is more to overshoot into, and no halo waits for them to arrive.
  rules.common_food = 5;
  rules.reach_wait_seconds = 0;
}

}  // namespace crowdsnake::modes
