#include <gtest/gtest.h>

#include <numeric>

#include "shared/game/hints.hpp"
#include "shared/game/round.hpp"
#include "shared/tally/ballot_box.hpp"

namespace crowdsnake {
namespace {

Secret secret_of(const World& world) { return world.secret.value_or(Secret{}); }

TEST(Fog, ShowsItsFoodOnlyInTheResults) {
  const Round round{{.mode = Mode::fog, .seed = 3}};
  for (const Phase phase : {Phase::countdown, Phase::playing, Phase::paused}) {
    EXPECT_TRUE(round.world(phase).food.empty());
    EXPECT_TRUE(round.world(phase).fog);
  }
  const World results = round.world(Phase::results);
  ASSERT_EQ(results.food.size(), 1);
  EXPECT_EQ(results.food[0].at, secret_of(round.world()).food);
}

TEST(Fog, APlayerSeesAHintAndNoSecret) {
  const World world{.snakes = {{.links = {{100, 100}}}}, .secret = Secret{{300, 100}, 7}};
  const World seen = as_seen_by(world, 12);
  EXPECT_FALSE(seen.secret);
  EXPECT_EQ(seen.hint, (90 + hint_error(7, 12) + 360) % 360);
}

TEST(Fog, OneHintIsBadlyWrongAndTheMeanOfManyIsNot) {
  std::vector<std::int64_t> players(300);
  std::iota(players.begin(), players.end(), 1);
  for (std::int64_t salt = 0; salt < 50; ++salt) {
    const Hints hints = sum_up_hints(salt, players);
    EXPECT_EQ(hints.players, 300);
    EXPECT_EQ(hints.errors.size(), Hints::most_errors);
    EXPECT_GT(hints.typical, 45);
    EXPECT_LT(std::abs(hints.mean), 20);
  }
  EXPECT_EQ(sum_up_hints(1, std::span{players}.first(1)).mean, hint_error(1, 1));
}

TEST(Fog, HintsAreDrawnAnewForEachFoodAndForOneThatWaitsTwelveSeconds) {
  const Rules rules = rules_for({.mode = Mode::fog});
  Field field = make_field(1, rules);
  const std::int64_t first = field.hint_salt;
  field.food[0].at = field.snakes[0].head();
  advance(field, rules);
  const std::int64_t second = field.hint_salt;
  EXPECT_NE(second, first);

  field.food[0].age_ticks = 12 * ticks_per_second - 2;
  advance(field, rules);
  EXPECT_EQ(field.hint_salt, second);
  advance(field, rules);
  EXPECT_NE(field.hint_salt, second);
}

TEST(Fog, AVoteIsJudgedByItsOwnHint) {
  const World world{.mode = Mode::fog, .snakes = {{.links = {{100, 100}}}}, .secret = Secret{{300, 100}}};
  BallotBox box;
  const auto misled = box.join(0);
  const auto stubborn = box.join(0);
  box.set_skew(misled, 3);
  box.cast(misled, Button::down | Button::left, Time{});
  box.cast(stubborn, Button::down | Button::left, Time{});
  for (Time now; now <= Time{2s}; now += 100ms) box.judge(merits_of(world), box.count(now), now);

  EXPECT_EQ(box.account_of(misled).score.points(), 20);
  EXPECT_EQ(box.account_of(stubborn).score.points(), 0);
}

}  // namespace
}  // namespace crowdsnake
