#include "tests/shared/judged_box.hpp"

namespace crowdsnake {
namespace {

using enum Direction;

class Resting : public JudgedBox {
 protected:
  Seat honest = join_holding(up);
  Seat wrecker = join_holding(down);
};

TEST_F(Resting, BeginsAfterThreeSecondsOfPoorVotesThoughTheyAreOnlyHeld) {
  play(2900ms);
  EXPECT_EQ(box.say_of(wrecker), Say::counts);
  play(100ms + 2 * BallotBox::review_period);
  EXPECT_EQ(box.say_of(wrecker), Say::resting);
  EXPECT_EQ(box.say_of(honest), Say::counts);
}

TEST_F(Resting, BeginsOneReviewAfterTheVerdict) {
  play(2s);
  for (int world = 0; world < 40 && box.account_of(wrecker).record.verdict != Record::Verdict::poor; ++world) {
    play(world_period);
  }
  EXPECT_EQ(box.say_of(wrecker), Say::counts);
  play(BallotBox::review_period + world_period);
  EXPECT_EQ(box.say_of(wrecker), Say::resting);
}

TEST_F(Resting, LeavesTheVoteOutOfTheTallyButNotTheCheer) {
  play(5s);
  box.cast(wrecker, Button::down | Button::a, now);
  EXPECT_EQ(counts(), (TeamTally{.players = 2, .action = 1, .votes = {1}, .resting = 1, .good_voters = 1}));
  EXPECT_EQ(box.vote_of(wrecker), down);
}

TEST_F(Resting, EndsOnlyOnceTheRecordIsGood) {
  play(5s);
  hold(wrecker, up);
  play(7s);
  EXPECT_GT(box.account_of(wrecker).record.mean, 0.1);
  EXPECT_EQ(box.say_of(wrecker), Say::resting);
  play(2s);
  EXPECT_EQ(counts()[up], 2);
}

TEST_F(Resting, SparesAMiddlingRecord) {
  const Seat middling = join_holding(left);
  play(20s);
  EXPECT_EQ(box.say_of(middling), Say::counts);
}

TEST_F(Resting, ForgetsALongPoorPastAsFastAsAShortOne) {
  play(200s);
  hold(wrecker, up);
  play(15s);
  EXPECT_EQ(box.say_of(wrecker), Say::counts);
}

TEST_F(Resting, NeedsAGoodPlayerWhoIsVoting) {
  play(5s);
  let_go(honest);
  play(BallotBox::linger + 1s);
  EXPECT_EQ(counts()[down], 1);
  hold(honest, up);
  play(1s);
  EXPECT_EQ(counts()[down], 0);
}

TEST_F(Resting, NeedsThatPlayerInTheSameTeam) {
  play(5s);
  box.move(wrecker, 1);
  play(1s);
  EXPECT_EQ(counts(1)[down], 1);
  EXPECT_EQ(counts(0).resting + counts(1).resting, 0);
}

TEST_F(Resting, TakesThatPlayerFromAnyServer) {
  let_go(honest);
  other_servers.teams[0].good_voters = 1;
  play(5s);
  EXPECT_EQ(counts().good_voters, 0);
  EXPECT_EQ(box.say_of(wrecker), Say::resting);
}

TEST_F(Resting, StopsBetweenRoundsAndGoesOnInTheNext) {
  play(5s);
  box.stop_judging();
  EXPECT_EQ(counts()[down], 1);
  play(1s);
  EXPECT_EQ(counts()[down], 0);
}

TEST_F(Resting, CanBeSwitchedOffWhilePointsGoOn) {
  play(5s);
  box.allow_resting(false);
  EXPECT_EQ(counts()[down], 1);
  play(5s);
  EXPECT_EQ(counts()[down], 1);
  EXPECT_EQ(score_of(honest).points(), 100);
}

TEST_F(Resting, NewcomerToARoundEarnsTheirSayFirst) {
  play(5s);
  const Seat newcomer = join_holding(up);
  const Seat middling = join_holding(left);
  EXPECT_EQ(box.say_of(newcomer), Say::earning);
  play(2900ms);
  EXPECT_EQ(counts()[up], 1);
  play(1500ms);
  EXPECT_EQ(counts()[up], 2);
  EXPECT_EQ(box.say_of(middling), Say::earning);
}

TEST_F(Resting, NewcomerCountsAtOnceInATeamWithoutGoodVoters) {
  play(5s);
  EXPECT_EQ(box.say_of(join_holding(up, 1)), Say::counts);
}

TEST_F(Resting, NewcomerIsNoneInTheNextRound) {
  play(5s);
  const Seat during = box.join(0);
  box.stop_judging();
  const Seat between = box.join(0);
  play(1s);
  EXPECT_EQ(box.say_of(during), Say::counts);
  EXPECT_EQ(box.say_of(between), Say::counts);
}

TEST_F(Resting, RecordComesAlongWithAReturningPlayer) {
  play(5s);
  for (const auto& [seat, say] : {std::pair{wrecker, Say::resting}, {honest, Say::counts}}) {
    const Account account = box.account_of(seat);
    box.leave(seat);
    const Seat again = box.join(0);
    box.set_account(again, account);
    EXPECT_EQ(box.say_of(again), say);
  }
}

TEST_F(Resting, EachChangeIsReportedOnce) {
  play(5s);
  EXPECT_EQ(box.take_changed_says(), std::vector{wrecker});
  play(5s);
  EXPECT_TRUE(box.take_changed_says().empty());
  box.stop_judging();
  EXPECT_EQ(box.take_changed_says(), std::vector{wrecker});
}

TEST_F(Resting, ChangeIsNotReportedOnceUndoneOrForAnEmptySeat) {
  play(5s);
  box.leave(box.join(0));
  box.stop_judging();
  EXPECT_TRUE(box.take_changed_says().empty());
  EXPECT_EQ(counts().resting, 0);
}

}  // namespace
}  // namespace crowdsnake
