#include <gtest/gtest.h>

#include "shared/input/button_state.hpp"
#include "shared/tally/ballot_box.hpp"
#include "shared/tally/steering.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

using enum Direction;

TEST(ButtonState, TapBetweenTwoPollsCountsOnce) {
  ButtonState state;
  state.press(Button::up);
  state.release(Button::up);

  const ButtonPoll first = state.poll();
  EXPECT_EQ(first.down, Button::up);
  EXPECT_EQ(first.pressed, Button::up);
  const ButtonPoll second = state.poll();
  EXPECT_FALSE(second.down.any());
  EXPECT_FALSE(second.pressed.any());
}

TEST(ButtonState, HoldIsPressedOnlyOnce) {
  ButtonState state;
  state.press(Button::a);
  state.poll();
  state.press(Button::a);

  const ButtonPoll poll = state.poll();
  EXPECT_EQ(poll.down, Button::a);
  EXPECT_FALSE(poll.pressed.any());
}

TEST(Direction, OppositeButtonsCancel) {
  EXPECT_EQ(direction_of(Button::up | Button::down), std::nullopt);
  EXPECT_EQ(direction_of(Button::up | Button::down | Button::left), left);
  EXPECT_EQ(direction_of(Button::up | Button::right | Button::a), up_right);
  EXPECT_EQ(direction_of(Buttons::from_mask(Buttons::all)), std::nullopt);
}

class BallotBoxTest : public testing::Test {
 protected:
  BallotBox box;
  BallotBox::Seat player = box.join(0);
};

TEST_F(BallotBoxTest, NewDirectionReplacesTheOld) {
  for (int repeat = 0; repeat < 100; ++repeat) box.cast(player, Button::up, start);
  box.cast(player, Button::left, start);
  EXPECT_EQ(box.count(start), votes({{left, 1}}));
}

TEST_F(BallotBoxTest, TapLingersAndFurtherReleasesDoNotProlongIt) {
  box.cast(player, Button::up, start);
  box.cast(player, {}, start + 40ms);
  box.cast(player, Button::left | Button::right, start + 1s);

  EXPECT_EQ(box.next_expiry(), start + 1540ms);
  EXPECT_EQ(box.count(start + 1539ms).voters(), 1);
  EXPECT_EQ(box.count(start + 1540ms).voters(), 0);
  EXPECT_EQ(box.next_expiry(), std::nullopt);
}

TEST_F(BallotBoxTest, HeldVoteLapsesUnlessRepeated) {
  box.cast(player, Button::up, start);
  box.cast(player, Button::up, start + 4s);
  EXPECT_EQ(box.count(start + 11999ms).voters(), 1);
  EXPECT_EQ(box.count(start + 12s).voters(), 0);
}

TEST_F(BallotBoxTest, ReleaseDoesNotReviveALapsedVote) {
  box.cast(player, Button::up, start);
  box.cast(player, {}, start + 9s);
  EXPECT_EQ(box.count(start + 9s).voters(), 0);
}

TEST_F(BallotBoxTest, CheerIsCountedApartFromTheDirection) {
  box.cast(player, Button::up, start);
  box.cast(player, Button::a, start + 1s);

  EXPECT_EQ(box.count(start + 2s).voters(), 1);
  EXPECT_EQ(box.count(start + 3s).voters(), 0);
  EXPECT_EQ(box.count(start + 3s).teams[0].action, 1);
}

TEST_F(BallotBoxTest, LeaverTakesTheVoteAlong) {
  box.cast(player, Button::up | Button::a, start);
  box.leave(player);
  EXPECT_EQ(box.count(start), Tally{});
}

TEST(Pull, DiagonalsHaveLengthOneAndTiesAreExactlyZero) {
  EXPECT_NEAR(length(pull_of(votes({{down_left, 5}}).teams[0])), 1, 1e-12);
  EXPECT_EQ(pull_of(votes({{up_right, 3}, {down_left, 3}, {up, 7}, {down, 7}}).teams[0]), Vec2{});
}

TEST(Steering, SpeedChangesNoFasterThanTheAcceleration) {
  Motion motion{.speed = 100};
  adjust_speed(motion, 1, {}, 0.1);
  EXPECT_DOUBLE_EQ(motion.speed, 140);
  adjust_speed(motion, 0, {}, 1);
  EXPECT_DOUBLE_EQ(motion.speed, 100);
}

TEST(Steering, TurnFollowsTheTightestCircle) {
  Motion motion{.speed = 240};
  turn_toward(motion, {0, 1}, {}, {.turn_radius = 40}, 1.0 / 60);
  EXPECT_NEAR(std::atan2(motion.heading.y, motion.heading.x), 4.0 / 40, 1e-4);
}

TEST(Steering, UTurnGoesTowardTheMiddleAndKeepsItsSide) {
  Motion motion{.speed = 100};
  turn_toward(motion, {-1, 0.1}, {0, -300}, {}, 1.0 / 60);
  const double first = motion.heading.y;
  turn_toward(motion, {-1, 0.5}, {0, 300}, {}, 1.0 / 60);

  EXPECT_LT(first, 0);
  EXPECT_LT(motion.heading.y, first);
}

TEST(Steering, UTurnFacingTheMiddleGoesClockwise) {
  Motion motion{.speed = 100};
  turn_toward(motion, {-1, 0}, {300, 0}, {}, 1.0 / 60);
  EXPECT_GT(motion.heading.y, 0);
}

}  // namespace
}  // namespace crowdsnake
