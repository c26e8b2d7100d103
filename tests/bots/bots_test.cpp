#include <gtest/gtest.h>

#include <algorithm>

#include "bots/arena/arena.hpp"
#include "bots/arena/estimate.hpp"
#include "shared/crowd/crowd.hpp"
#include "shared/crowd/seek.hpp"

namespace crowdsnake::bots {
namespace {

TEST(Person, TraitsHaveTheModelsShares) {
  Random random{1};
  std::vector<Person> people(20'000);
  for (Person& person : people) person = draw_person(true, random);
  const auto share = [&](auto has) { return static_cast<double>(std::ranges::count_if(people, has)) / 20'000; };

  EXPECT_NEAR(share([](const Person& one) { return one.thumb == Thumb::stronger_axis; }), 0.45, 0.015);
  EXPECT_NEAR(share([](const Person& one) { return one.thumb == Thumb::eight_ways; }), 0.15, 0.015);
  EXPECT_NEAR(share([](const Person& one) { return one.taps; }), 0.40, 0.015);
  EXPECT_NEAR(share([](const Person& one) { return one.avoids_death; }), 0.60, 0.015);
  EXPECT_NEAR(share([](const Person& one) { return one.leads; }), 0.50, 0.015);
  EXPECT_NEAR(share([](const Person& one) { return one.quits_after.has_value(); }), 0.25, 0.015);
  EXPECT_NEAR(share([](const Person& one) { return one.aim == Aim::at_wall; }), 0.50, 0.015);
  EXPECT_NEAR(share([](const Person& one) { return one.delay < 437ms; }), 0.50, 0.02);
}

World world_with_food(Vec2 food, Pace pace = Pace::normal) {
  return {.pace = pace, .field = {1600, 900}, .snakes = {{.links = {{800, 400}}}}, .food = {{.at = food}}};
}

// What 300 players hold at the end, when the food jumps from the right to the left at 10 s.
Vec2 pull_at(Time end, Strategy strategy, Pace pace) {
  Crowd crowd{1};
  for (int count = 0; count < 300; ++count) crowd.add(strategy, 0, Time{});
  std::vector<Vec2> last(300);
  for (Time now{}; now <= end; now += 50ms) {
    crowd.see(world_with_food({now < Time{10s} ? 1400.0 : 200.0, 400}, pace), now);
    crowd.act(now, [&](std::size_t player, Buttons buttons) {
      if (const auto direction = direction_of(buttons)) last[player] = vector_of(*direction);
    });
  }
  Vec2 sum;
  for (const Vec2 vote : last) sum = sum + vote / 300;
  return sum;
}

TEST(Crowd, FollowsTheFoodLateAndLaterStillOnAStream) {
  EXPECT_GT(pull_at(Time{10200ms}, Strategy::crowd, Pace::normal).x, 0.7);
  EXPECT_LT(pull_at(Time{12s}, Strategy::crowd, Pace::normal).x, -0.6);
  EXPECT_GT(pull_at(Time{12s}, Strategy::crowd, Pace::stream).x, 0.7);
  EXPECT_LT(pull_at(Time{10200ms}, Strategy::seek, Pace::normal).x, -0.99);
}

TEST(Crowd, TrollsPushAwayFromTheFoodAndTowardTheWall) {
  const Vec2 pull = pull_at(Time{5s}, Strategy::troll, Pace::normal);
  EXPECT_LT(pull.x, -0.3);
  EXPECT_LT(pull.y, -0.3);
}

TEST(Seek, NeverAsksForAReversalOrAWallOnTheGrid) {
  const World world{.field = {32, 18},
                    .snakes = {{.velocity = {2.5, 0}, .links = {{31, 0}}}},
                    .food = {{.at = {3, 0}}},
                    .deadly = true,
                    .cells = true};
  EXPECT_EQ(seek(world, world.snakes[0]), Direction::down);
}

TEST(Arena, EqualBotsTakeEverySideOfAnyNumberOfTeamsAndSoScoreTheSame) {
  const std::atomic<bool> interrupted = false;
  const ArenaOptions options{
      .settings = {.mode = Mode::teams, .seed = 1, .round_seconds = 20, .teams = 3}, .games = 3, .bots = {"seek"}};
  const ArenaReport report = run_arena(options, interrupted, [](const ArenaReport& /*so_far*/) {}).report;
  ASSERT_EQ(report.bots.size(), 3);
  EXPECT_GT(report.bots[0].score.mean, 0);
  EXPECT_EQ(3 * report.bots[0].wins + report.draws, 3);
  for (const ArenaReport::Bot& bot : report.bots) EXPECT_EQ(bot.score.mean, report.bots[0].score.mean);
}

TEST(Arena, IntervalIsStudents) {
  const Estimate estimate = estimate_mean({1, 2, 3, 4, 5});
  EXPECT_DOUBLE_EQ(estimate.mean, 3);
  EXPECT_NEAR(estimate.interval.value_or(std::pair{0, 0}).second, 4.963, 0.001);
  EXPECT_FALSE(estimate_mean({1}).interval);
}

}  // namespace
}  // namespace crowdsnake::bots
