#include "shared/game/merit.hpp"

#include <gtest/gtest.h>

namespace crowdsnake {
namespace {

using enum Direction;

World world_with(Mode mode, World::Snake snake, Vec2 food) {
  World world{.mode = mode, .phase = Phase::playing, .snakes = {std::move(snake)}, .food = {{.at = food}}};
  fill_in(world);
  world.field = world.cells ? Vec2{32, 18} : Vec2{1600, 900};
  return world;
}

TEST(Merit, IsTheCosineToTheNearestFoodThatTheTeamMayEat) {
  const World world{.mode = Mode::teams,
                    .snakes = {{.team = 0, .links = {{100, 100}}}, {.team = 1, .score = 7, .links = {{100, 100}}}},
                    .food = {{.at = {900, 100}}, {.at = {400, 500}, .team = 0}, {.at = {100, 50}, .team = 1}}};
  const Merits merits = merits_of(world);
  EXPECT_FLOAT_EQ(merits.teams[0][right], 0.6F);
  EXPECT_FLOAT_EQ(merits.teams[0][up], -0.8F);
  EXPECT_FLOAT_EQ(merits.teams[1][up], 1);
  EXPECT_EQ(merits.teams[1].meals, 7);
}

TEST(Merit, IsZeroWithoutFoodOrALivingHead) {
  const TeamMerits none;
  EXPECT_EQ(merits_of({.snakes = {{.links = {{1, 1}}}}}).teams[0].ways, none.ways);
  EXPECT_EQ(merits_of(world_with(Mode::classic, {}, {5, 5})).teams[0].ways, none.ways);
  EXPECT_EQ(merits_of(world_with(Mode::coop, {.alive = false, .links = {{1, 1}}}, {5, 5})).teams[0].ways, none.ways);
}

TEST(Merit, GoesToTheWaysOutWhereTheBodyBlocksTheWayToTheFood) {
  const World::Snake snake{.velocity = {2.5, 0}, .links = {{5, 5}, {4, 5}, {4, 6}, {5, 6}, {6, 6}, {6, 5}}};
  const TeamMerits merits = merits_of(world_with(Mode::grid, snake, {20, 5})).teams[0];
  EXPECT_EQ(merits[up], 1);
  EXPECT_EQ(merits[right], 0);
  EXPECT_EQ(merits[down], 0);
  EXPECT_EQ(merits[left], -1);
}

TEST(Merit, GoesToDodgingAWallOnlyWhereItKills) {
  const World::Snake snake{.velocity = {180, 0}, .links = {{1500, 450}}};
  EXPECT_EQ(merits_of(world_with(Mode::classic, snake, {1500, 200})).teams[0][down], 1);
  EXPECT_EQ(merits_of(world_with(Mode::coop, snake, {1500, 200})).teams[0][down], -1);
}

TEST(Merit, GoesToEatingFoodThatLiesAtADeadlyWall) {
  const World::Snake snake{.velocity = {2.5, 0}, .links = {{30, 5}}};
  EXPECT_EQ(merits_of(world_with(Mode::grid, snake, {31, 5})).teams[0][right], 1);
}

TEST(Merit, IsDelayedOnAStreamOnly) {
  EXPECT_EQ(merits_of({.pace = Pace::stream}).delay, 2500ms);
  EXPECT_EQ(merits_of({.pace = Pace::relaxed}).delay, 0ms);
}

}  // namespace
}  // namespace crowdsnake
