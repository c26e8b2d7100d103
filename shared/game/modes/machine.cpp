#include "shared/game/rules.hpp"

namespace crowdsnake::modes {
namespace {

// By pace and level. Against these the model crowd wins about 85, 50 and 15% of its rounds.
using SkillByLevel = std::array<BySize, names_of(Level{}).size()>;
constexpr std::array<SkillByLevel, names_of(Pace{}).size()> skills{{
    {{{0.19, 0.46}, {0.32, 0.495}, {0.39, 0.535}}},
    {{{0.19, 0.53}, {0.35, 0.565}, {0.44, 0.615}}},
    {{{0.06, 0.26}, {0.23, 0.36}, {0.33, 0.4}}},
}};

}  // namespace

// The room's snake and the computer's race for the same food.
void machine(Rules& rules) {
  const auto level = static_cast<std::size_t>(rules.machine.value_or(Level::normal));
  rules.machine_skill = skills[static_cast<std::size_t>(rules.pace)][level];
  rules.common_food = 4;
  rules.food_food_distance = 100;
}

}  // namespace crowdsnake::modes
