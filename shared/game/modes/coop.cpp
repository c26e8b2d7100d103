#include "shared/game/rules.hpp"

namespace crowdsnake::modes {
namespace {

// What the model crowd eats in a minute.
constexpr auto usual_food_by_pace = std::to_array<BySize>({{16.5, 29}, {15.5, 25}, {8, 12}});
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
}

}  // namespace crowdsnake::modes
