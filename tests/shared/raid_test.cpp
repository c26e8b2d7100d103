#include <gtest/gtest.h>

#include "shared/crowd/raider.hpp"
#include "shared/game/cuts.hpp"
#include "shared/game/round.hpp"
#include "shared/match/events.hpp"

namespace crowdsnake {
namespace {

class Raid : public testing::Test {
 protected:
  static constexpr int victim_links = 20;

  // Ice lies along the middle of the field, heading right, and there is no food.
  Raid() {
    field.food.clear();
    Rules long_start = rules;
    long_start.start_links = victim_links;
    field.snakes[1] = make_snake({1000, 450}, {1, 0}, long_start);
  }

  void put_head_on(std::size_t link) { field.snakes[0] = make_snake(field.snakes[1].links[link], {0, 1}, rules); }

  World shown(std::int64_t tick = 0) const {
    World world{.tick = tick, .mode = Mode::raid, .phase = Phase::playing};
    describe(field, rules, world);
    return world;
  }

  void play(int ticks, const TeamTally& first_team) {
    Tally tally{.team_count = 2};
    tally.teams[0] = first_team;
    for (int tick = 0; tick < ticks; ++tick) step(field, tally, rules);
  }

  Rules rules = rules_for({.mode = Mode::raid});
  Field field = make_field(1, rules);
};

TEST_F(Raid, AHeadCutsARivalWhereItCrossesAndTheLinksBecomeScraps) {
  put_head_on(14);
  const World before = shown();
  cut_snakes(field, rules);
  const World after = shown(1);

  EXPECT_EQ(after.snakes[1].score, 14);
  EXPECT_EQ(after.snakes[1].links.size(), 14);
  ASSERT_EQ(after.food.size(), 6);
  EXPECT_EQ(after.food[0].at, before.snakes[1].links[14]);
  EXPECT_EQ(after.food[0].kind, FoodKind::scrap);
  EXPECT_TRUE(after.food[0].feeds(0) && after.food[0].feeds(1));
  const std::vector<Event> events = events_between(before, after);
  ASSERT_EQ(events.size(), 1);
  EXPECT_EQ(events[0].kind, Event::Kind::cut);
  EXPECT_EQ(events[0].team, 1);
}

TEST_F(Raid, TheFrontHalfCannotBeCut) {
  put_head_on(8);
  cut_snakes(field, rules);
  EXPECT_EQ(shown().snakes[1].score, victim_links);
  EXPECT_EQ(shown().snakes[1].armour, 10);
}

TEST_F(Raid, ASnakeThatWasCutIsSafeForSevenSeconds) {
  put_head_on(18);
  cut_snakes(field, rules);
  put_head_on(12);
  for (int tick = 1; tick < 7 * ticks_per_second; ++tick) cut_snakes(field, rules);
  EXPECT_EQ(field.snakes[1].score, 18);
  cut_snakes(field, rules);
  EXPECT_EQ(field.snakes[1].score, 12);
}

TEST_F(Raid, ADashingSnakeCannotBeCut) {
  field.snakes[1].dash.ticks_left = 1;
  put_head_on(14);
  cut_snakes(field, rules);
  EXPECT_EQ(field.snakes[1].score, victim_links);
}

TEST_F(Raid, ScrapsLandAfterHalfASecondAndAreEatenOnceOrVanishAfterTen) {
  put_head_on(14);
  cut_snakes(field, rules);
  for (int tick = 1; tick < ticks_per_second / 2; ++tick) eat_food(field, rules);
  EXPECT_EQ(field.food.size(), 6);
  eat_food(field, rules);
  EXPECT_EQ(field.snakes[0].score, 8);
  EXPECT_EQ(field.food.size(), 4);
  for (int tick = ticks_per_second / 2; tick < 10 * ticks_per_second; ++tick) eat_food(field, rules);
  EXPECT_TRUE(field.food.empty());
  EXPECT_EQ(field.snakes[0].score, 8);
}

TEST_F(Raid, HalfATeamCannotDashButMostOfItCanAndMustThenWait) {
  const TeamTally half{.players = 10, .action = 5, .votes = {10}};
  const TeamTally most{.players = 10, .action = 6, .votes = {10}};
  const auto meter = [this] { return shown().snakes[0].dash.value_or(Dash{}); };
  play(7 * ticks_per_second, half);
  EXPECT_EQ(meter(), (Dash{.charge = 1, .cheer = 5.0 / 6}));

  play(ticks_per_second, most);
  EXPECT_TRUE(meter().on);
  EXPECT_EQ(field.snakes[0].motion.speed, 360);

  play(6 * ticks_per_second, most);
  EXPECT_FALSE(meter().on);
  EXPECT_LT(meter().charge, 1);
  play(2 * ticks_per_second, most);
  EXPECT_TRUE(meter().on);
}

TEST(Turnout, LeavesOutPhonesThatHaveLongBeenIdle) {
  Turnout turnout;
  const TeamTally team{.players = 30, .votes = {10}};
  turnout.add(team);
  EXPECT_EQ(turnout.majority(), 16);
  for (int tick = 0; tick < 40 * ticks_per_second; ++tick) turnout.add(team);
  EXPECT_EQ(turnout.majority(), 6);
  turnout.add({.players = 1});
  EXPECT_EQ(turnout.majority(), 1);
}

TEST_F(Raid, TheRaiderGoesForATailAndDashesAtIt) {
  field.snakes[0] = make_snake({720, 650}, {0, -1}, rules);
  field.snakes[0].dash.charged_ticks = DashRules{}.recharge_ticks;
  field.food.push_back({.at = {720, 850}});
  const World world = shown();
  const Buttons buttons = raid(world, world.snakes[0]);
  EXPECT_TRUE(buttons.has(Button::up));
  EXPECT_TRUE(buttons.has(Button::a));
}

TEST_F(Raid, TheRaiderDashesToSaveItsTailAndOtherwiseKeepsItsDash) {
  field.snakes[1].dash.charged_ticks = DashRules{}.recharge_ticks;
  const auto dashes = [this] {
    const World world = shown();
    return raid(world, world.snakes[1]).has(Button::a);
  };
  EXPECT_FALSE(dashes());
  field.snakes[0] = make_snake({640, 510}, {0, -1}, rules);
  EXPECT_TRUE(dashes());
}

}  // namespace
}  // namespace crowdsnake
