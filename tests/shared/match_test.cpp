#include "shared/match/match.hpp"

#include <gtest/gtest.h>

#include "shared/match/events.hpp"
#include "shared/match/status.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

using Name = Command::Name;
using Kind = Event::Kind;

constexpr int countdown = Phases::countdown_ticks;
const Tally one_player = votes({{Direction::up, 1}});

Match connected(const Settings& settings = {.round_seconds = 1}, const Match::Options& options = {}) {
  Match match{settings, options};
  match.set_connected(true);
  match.step({});
  return match;
}

// Returns the last tick's output.
Match::Output play(Match& match, int ticks, const Tally& tally = one_player) {
  Match::Output output;
  for (int tick = 0; tick < ticks; ++tick) output = match.step(tally);
  return output;
}

Match::Output play_round(Match& match, const Tally& tally = one_player) {
  match.obey({Name::start});
  return play(match, countdown + ticks_per_second, tally);
}

Match in_play() {
  Match match = connected({});
  match.obey({Name::start});
  play(match, countdown + 10);
  return match;
}

World next_published(Match& match) {
  for (;;) {
    if (auto world = match.step({}).published) return *world;
  }
}

TEST(Match, RoundStandsStillInTheCountdownAndEndsWithItsResult) {
  Match match = connected({.seed = 7, .round_seconds = 2});
  match.obey({Name::start});
  play(match, 1);
  const World frozen = match.world();
  play(match, countdown - 2);
  EXPECT_EQ(match.phase(), Phase::countdown);
  EXPECT_EQ(match.world().snakes, frozen.snakes);

  const Result result = play(match, 1 + 120).result.value_or(Result{});
  EXPECT_EQ(result.seed, 7);
  EXPECT_EQ(result.ticks, 120);
  EXPECT_EQ(match.phase(), Phase::results);
  EXPECT_EQ(match.settings().seed, 8);
}

TEST(Match, ResultsStayUpUntilTheHostMovesOn) {
  Match match = connected();
  play_round(match);
  play(match, 2 * Phases::results_ticks);
  EXPECT_EQ(match.phase(), Phase::results);
}

TEST(Match, PauseFreezesAndResumesThroughTheCountdown) {
  Match match = in_play();
  match.obey({Name::pause});
  play(match, 500);
  EXPECT_EQ(match.world().seconds_left, std::nullopt);
  match.obey({Name::resume});
  play(match, countdown);
  EXPECT_EQ(match.phase(), Phase::playing);
  EXPECT_EQ(match.world().tick, 10);
}

TEST(Match, ModePaceAndStartAreIgnoredDuringARound) {
  Match match = in_play();
  for (const Command& command : {Command{Name::mode, "grid"}, Command{Name::pace, "stream"}, Command{Name::start}})
    match.obey(command);
  play(match, 1);
  EXPECT_EQ(match.world().mode, Mode::coop);
  EXPECT_EQ(match.world().pace, Pace::normal);
  EXPECT_EQ(match.world().tick, 11);
}

TEST(Match, AutomaticOneStartsWheneverAPlayerIsInTheLobby) {
  Match match = connected({.round_seconds = 1}, {.automatic = true});
  play(match, 100, {});
  EXPECT_EQ(match.phase(), Phase::lobby);
  play(match, 1 + countdown + ticks_per_second);
  EXPECT_EQ(match.phase(), Phase::results);
  play(match, Phases::results_ticks);
  EXPECT_EQ(match.phase(), Phase::countdown);
}

TEST(Match, NoRoundStartsAfterTheLastAndAnAbandonedOneDoesNotCount) {
  Match match = connected({.round_seconds = 1}, {.automatic = true, .rounds = 1});
  match.obey({Name::start});
  match.obey({Name::reset});
  EXPECT_TRUE(match.has_rounds_left());
  play_round(match);
  EXPECT_FALSE(match.has_rounds_left());
  match.obey({Name::start});
  play(match, Phases::results_ticks + 1);
  EXPECT_EQ(match.phase(), Phase::lobby);
}

TEST(Match, LostConnectionPausesTheRoundUntilItIsBack) {
  Match match = in_play();
  match.set_connected(false);
  match.obey({Name::resume});
  EXPECT_EQ(match.phase(), Phase::paused);
  match.set_connected(true);
  EXPECT_EQ(match.phase(), Phase::countdown);
}

TEST(Match, HostsPauseOutlastsALostConnection) {
  Match match = in_play();
  match.obey({Name::pause});
  match.set_connected(false);
  match.set_connected(true);
  EXPECT_EQ(match.phase(), Phase::paused);
}

TEST(Match, NoRoundStartsWithoutAConnection) {
  Match match{{}, {.automatic = true}};
  match.obey({Name::start});
  play(match, 10);
  EXPECT_EQ(match.phase(), Phase::lobby);
}

TEST(Match, TeamsAreDealtOnConnectingAndForANewModeAndEvenedForARound) {
  Match match{{.teams = 5}, {}};
  match.set_connected(true);
  EXPECT_EQ(match.step({}).deals, (std::vector<Teams>{{1, false}}));
  EXPECT_TRUE(match.step({}).deals.empty());
  match.obey({Name::mode, "teams"});
  match.obey({Name::start});
  EXPECT_EQ(match.step({}).deals, (std::vector<Teams>{{5, false}, {5, true}}));
  EXPECT_EQ(match.tally().team_count, 5);
}

TEST(Match, AimIsToldBeforeTheRoundAndOutcomeAndSummaryAfterIt) {
  Match match = connected({.mode = Mode::teams, .round_seconds = 1});
  EXPECT_EQ(match.world().aim.key, "setup.aim.teams");
  const World last = play_round(match).published.value_or(World{});
  EXPECT_EQ(last.aim, Phrase{});
  EXPECT_EQ(last.outcome, (Outcome{Outcome::Kind::draw, {0, 1}, {"game.verdict.draw"}}));
  EXPECT_EQ(status_of(last).outcome, last.outcome);

  const Summary summary = last.summary.value_or(Summary{});
  EXPECT_EQ(summary.best, 0);
  ASSERT_EQ(summary.agreement.size(), 2);
  EXPECT_EQ(summary.agreement[0].mean, 100);
  EXPECT_EQ(summary.agreement[1].mean, 0);
}

TEST(Match, WorldInPlayHasNothingThatIsNotShown) {
  Match match = in_play();
  const std::string text = encode(next_published(match));
  for (const std::string_view field : {"aim", "events", "outcome", "summary", "deadly", "cells"}) {
    EXPECT_EQ(text.find(field), std::string::npos) << field;
  }
}

TEST(Match, AddressIsPublishedUnlessHiddenAndIsNeverRecorded) {
  Match match = connected();
  match.set_entrance({"http://example.org/"});
  match.obey({Name::start});
  const Match::Output output = match.step({});
  EXPECT_EQ(output.published.value_or(World{}).join_url, "http://example.org/");
  EXPECT_EQ(std::get<recording::Shown>(output.recording.back()).world.join_url, "");

  match.obey({Name::hide});
  const World hidden = next_published(match);
  EXPECT_TRUE(hidden.join_hidden);
  EXPECT_EQ(hidden.join_url, "");
}

TEST(BestScores, IncludeThisRoundAndAreKeptApartByModePaceTeamsAndTwists) {
  BestScores best;
  EXPECT_EQ(best.add({}, {.scores = {7}}), (Summary{.best = 7}));
  EXPECT_EQ(best.add({}, {.scores = {7}}), (Summary{.best = 7}));
  EXPECT_EQ(best.add({}, {.scores = {9}}), (Summary{.best = 9, .beaten = 7}));
  EXPECT_EQ(best.add({}, {.scores = {3}}), (Summary{.best = 9}));
  EXPECT_EQ(best.add({.mode = Mode::grid}, {.scores = {1}}).best, 1);
  EXPECT_EQ(best.add({.pace = Pace::stream}, {.scores = {2}}).best, 2);
  EXPECT_EQ(best.add({.twists = {Twist::gold}}, {.scores = {5}}).best, 5);
  EXPECT_EQ(best.add({.mode = Mode::teams, .teams = 3}, {.scores = {3, 8, 1}}).best, 8);
  EXPECT_EQ(best.add({.mode = Mode::teams}, {.scores = {3, 4}}).best, 4);
}

TEST(BestScores, AreNeverTheMachines) {
  EXPECT_EQ(BestScores{}.add({.mode = Mode::machine}, {.scores = {3, 9}}).best, 3);
}

TEST(AgreementLog, StaysSmallAndKeepsTheShapeOfALongRound) {
  using enum Direction;
  AgreementLog log;
  for (int tick = 0; tick < 20'000; ++tick) log.add(tick < 10'000 ? votes({{up, 4}}) : votes({{up, 3}, {down, 1}}));
  const Summary::Agreement agreement = log.by_team(1).front();
  EXPECT_LT(agreement.samples.size(), AgreementLog::most_samples);
  EXPECT_EQ(agreement.samples.front(), 100);
  EXPECT_EQ(agreement.samples.back(), 50);
  EXPECT_NEAR(agreement.mean, 75, 1);
}

TEST(Events, TellOfEatingBitingAndTheLastSecondsButOfNoSnakeAcrossAJump) {
  const World from{.tick = 1,
                   .phase = Phase::playing,
                   .seconds_left = 10.01,
                   .snakes = {{.links = {{}, {1, 0}, {2, 0}}}},
                   .food = {{.at = {5, 5}}}};
  World to{.tick = 2, .phase = Phase::playing, .seconds_left = 10, .snakes = {{.score = 1, .links = {{}, {1, 0}}}}};
  EXPECT_EQ(events_between(from, to),
            (std::vector<Event>{{Kind::ate, 0, {{5, 5}}}, {Kind::bit, 0, {{2, 0}}}, {Kind::counted}}));
  to.tick = 300;
  EXPECT_EQ(events_between(from, to), std::vector<Event>{{Kind::counted}});
}

}  // namespace
}  // namespace crowdsnake
