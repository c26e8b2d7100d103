#include "shared/game/gold.hpp"

#include "shared/game/field.hpp"

namespace crowdsnake {
namespace {

constexpr int gold_worth = 5;
constexpr double gold_head_distance = 700;

// As distances at the top speed, so that they suit every pace: 5, 15 and 7 s at the normal one.
constexpr double run_before_first = 1200;
constexpr double run_between = 3600;
constexpr double run_of_life = 1680;

int ticks_to_run(double run, const Rules& rules) {
  return static_cast<int>(run / rules.handling.cap * ticks_per_second);
}

}  // namespace

void offer_gold(Field& field, const Rules& rules) {
  if (field.ticks % ticks_to_run(run_between, rules) != ticks_to_run(run_before_first, rules)) return;
  Rules far_off = rules;
  far_off.food_head_distance = gold_head_distance;
  far_off.food_rival_distance.reset();
  far_off.food_head_limit.reset();
  field.food.push_back({.at = find_food_spot(std::nullopt, field, far_off),
                        .kind = FoodKind::gold,
                        .worth = gold_worth * rules.food_worth,
                        .life_ticks = ticks_to_run(run_of_life, rules)});
}

}  // namespace crowdsnake
