#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "shared/game/round.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

using enum Direction;

void play(Field& field, const Tally& tally, const Rules& rules, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) step(field, tally, rules);
}

Field without_food(const Rules& rules) {
  Field field = make_field(1, rules);
  field.food.clear();
  return field;
}

TEST(Field, SixUpAndOneRightSettleAtTheSameVelocityInAnyCrowd) {
  for (const int scale : {1, 1000}) {
    Field field = without_food({});
    play(field, votes({{up, 6 * scale}, {right, scale}}), {}, 60);
    const Vec2 velocity = field.snakes[0].motion.velocity();
    EXPECT_NEAR(length(velocity), 222, 0.5);
    EXPECT_NEAR(std::atan2(velocity.x, -velocity.y) * 180 / std::numbers::pi, 9.5, 0.05);
  }
}

TEST(Field, ChainKeepsItsSpacingInATurn) {
  Field field = without_food({});
  play(field, votes({{up_left, 1}}), {}, 40);
  const std::vector<Vec2>& links = field.snakes[0].links;
  ASSERT_EQ(links.size(), 6);
  for (std::size_t index = 1; index < links.size(); ++index)
    EXPECT_NEAR(distance(links[index - 1], links[index]), 24, 1e-9);
}

TEST(Field, HeadSlidesAlongAWallAndLeavesItWhenNobodyVotes) {
  Field field = without_food({});
  play(field, votes({{up, 6}, {right, 1}}), {}, 200);
  const Vec2 before = field.snakes[0].head();
  play(field, votes({{up, 6}, {right, 1}}), {}, 60);
  EXPECT_EQ(field.snakes[0].head().y, 12);
  EXPECT_GT(field.snakes[0].head().x, before.x + 30);

  play(field, {}, {}, 180);
  EXPECT_GT(field.snakes[0].head().y, 80);
}

TEST(Field, EatingAddsALinkAndReplacesTheFood) {
  const Rules rules;
  Field field = make_field(1, rules);
  field.food[0].at = field.snakes[0].head() + Vec2{49, 0};
  step(field, {}, rules);

  EXPECT_EQ(field.snakes[0].score, 1);
  EXPECT_EQ(field.snakes[0].links.size(), 7);
  ASSERT_EQ(field.food.size(), 3);
  EXPECT_GE(distance(field.food[0].at, field.snakes[0].head()), rules.food_head_distance);
}

TEST(Food, AppearsClearOfWallsHeadsAndOtherFood) {
  for (const Mode mode : {Mode::coop, Mode::teams}) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const Field field = make_field(seed, rules_for({.mode = mode}));
      for (const Food& food : field.food) {
        EXPECT_GE(std::min({food.at.x, food.at.y, 1600 - food.at.x, 900 - food.at.y}), 150);
        for (const Snake& snake : field.snakes) EXPECT_GE(distance(food.at, snake.head()), 250);
        for (const Food& other : field.food)
          EXPECT_TRUE(mode == Mode::coop || &other == &food || distance(food.at, other.at) > 60);
      }
    }
  }
}

TEST(Food, ReachWaitsAndThenGrowsToItsLimit) {
  const auto reach_after = [](int seconds) { return reach_of({.age_ticks = seconds * ticks_per_second}, {}); };
  EXPECT_DOUBLE_EQ(reach_after(4), 48);
  EXPECT_DOUBLE_EQ(reach_after(6), 68);
  EXPECT_DOUBLE_EQ(reach_after(60), 160);
}

TEST(Teams, OwnFoodFeedsOnlyItsTeamAndCommonFoodTheNearerHead) {
  const Rules rules = rules_for({.mode = Mode::teams});
  Field field = make_field(1, rules);
  ASSERT_EQ(field.food.size(), 5);
  field.snakes[1] = make_snake({430, 450}, {0, -1}, rules);
  field.food = {{.at = {400, 440}, .team = 1}, {.at = {410, 440}}};
  step(field, {}, rules);

  EXPECT_EQ(field.snakes[0].score, 1);
  EXPECT_EQ(field.snakes[1].score, 1);
  EXPECT_EQ(field.food[0].team, 1);
}

Snake coiled(const Rules& rules, std::size_t touching) {
  Snake snake = make_snake({800, 450}, {1, 0}, rules);
  snake.links.resize(20, {0, 0});
  snake.links[touching] = snake.head() + Vec2{19, 0};
  snake.score = 14;
  return snake;
}

TEST(Bite, TakesTheTailButNotTheScoreAndIsFollowedByGrace) {
  Snake snake = coiled({}, 10);
  collide(snake, {});
  EXPECT_EQ(snake.links.size(), 10);
  EXPECT_EQ(snake.score, 14);

  snake.links[7] = snake.head();
  for (int tick = 0; tick < 30; ++tick) collide(snake, {});
  EXPECT_EQ(snake.links.size(), 10);
  collide(snake, {});
  EXPECT_EQ(snake.links.size(), 7);
}

TEST(Bite, SparesTheFirstThreeLinksAndLeavesSix) {
  for (const auto& [touching, left_over] : {std::pair{3, 20}, {4, 6}}) {
    Snake snake = coiled({}, touching);
    collide(snake, {});
    EXPECT_EQ(snake.links.size(), left_over);
  }
}

TEST(Classic, OwnBodyKills) {
  const Rules rules = rules_for({.mode = Mode::classic});
  Snake snake = coiled(rules, 10);
  collide(snake, rules);
  EXPECT_FALSE(snake.alive);
}

TEST(Classic, WallKillsAfterASecondOfContact) {
  const Rules rules = rules_for({.mode = Mode::classic});
  Field field = without_food(rules);
  field.snakes[0].links = {{1588, 450}};
  play(field, {}, rules, 59);
  EXPECT_FALSE(is_finished(field));
  play(field, {}, rules, 1);
  EXPECT_TRUE(is_finished(field));
}

TEST(Classic, BodyFollowsTheHeadsTrail) {
  const Rules rules = rules_for({.mode = Mode::classic});
  Field field = without_food(rules);
  for (int meal = 0; meal < 10; ++meal) {
    play(field, {}, rules, 15);
    grow(field.snakes[0], 1, rules);
  }
  play(field, votes({{down, 1}}), rules, 45);

  // A dragged chain would have cut the corner.
  EXPECT_EQ(field.snakes[0].links.size(), 11);
  EXPECT_EQ(field.snakes[0].links[7].y, 450);
  EXPECT_NEAR(distance(field.snakes[0].links[7], field.snakes[0].links[8]), 24, 1e-6);
}

TEST(Pace, SetsTheSpeedsAndTheReach) {
  const Rules relaxed = rules_for({.pace = Pace::relaxed});
  const Rules stream = rules_for({.pace = Pace::stream});
  EXPECT_EQ(std::pair(relaxed.handling.floor, relaxed.handling.cap), std::pair(80.0, 160.0));
  EXPECT_EQ(std::pair(stream.handling.floor, stream.handling.cap), std::pair(40.0, 80.0));
  EXPECT_EQ(reach_of({}, stream), 72);
}

TEST(Modes, EveryLobbyIsHarmless) {
  for (const ModeRow& row : mode_table) {
    const Settings settings{.mode = named<Mode>(row.name).value_or(Mode{}), .round_seconds = 1};
    Round lobby{settings, practice_rules_for(settings)};
    const World::Snake first = lobby.world().snakes[0];
    for (int tick = 0; tick < 1200; ++tick) lobby.step(votes({{up, 1}}));
    const World world = lobby.world();
    EXPECT_FALSE(lobby.over()) << row.name;
    EXPECT_EQ(world.snakes[0].score, first.score) << row.name;
    EXPECT_LT(world.snakes[0].links[0].y, first.links[0].y) << row.name;
  }
}

TEST(Modes, WorldSaysWhetherWallsKillAndPointsAreCells) {
  const auto facts_of = [](Mode mode) {
    const World world = Round{{.mode = mode}}.world();
    return std::pair{world.deadly, world.cells};
  };
  EXPECT_EQ(facts_of(Mode::coop), std::pair(false, false));
  EXPECT_EQ(facts_of(Mode::classic), std::pair(true, false));
  EXPECT_EQ(facts_of(Mode::grid), std::pair(true, true));
}

TEST(Modes, MayAddAStepToTheTick) {
  Rules rules;
  rules.steps.push_back([](Field& field, const Rules& /*rules*/) { ++field.snakes[0].score; });
  Field field = without_food(rules);
  play(field, {}, rules, 3);
  EXPECT_EQ(field.snakes[0].score, 3);
}

}  // namespace
}  // namespace crowdsnake
