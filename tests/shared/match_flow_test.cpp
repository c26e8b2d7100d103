#include <gtest/gtest.h>

#include "shared/match/match.hpp"
#include "shared/match/standings.hpp"
#include "shared/match/status.hpp"
#include "shared/protocol/records.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

using Name = Command::Name;

const Plan short_plan{"cup", 3, {{Mode::coop, 1}, {Mode::teams, 1}, {Mode::teams, 1}}};
constexpr int whole_round = Phases::countdown_ticks + ticks_per_second;

// A connected match with one player, and what it has put out.
struct Driven {
  explicit Driven(const MatchRecord& record = {.plan = short_plan}, const Match::Options& options = {})
      : match({}, options, record) {
    match.set_connected(true);
    wait(1);
  }

  const World& wait(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      const Match::Output output = match.step(votes({{Direction::up, 1}}));
      deals.insert(deals.end(), output.deals.begin(), output.deals.end());
      if (output.result) results.push_back(*output.result);
      if (output.standings) standings.push_back(*output.standings);
    }
    return match.world();
  }

  const World& give(Name name, const std::string& value = {}) {
    match.obey({name, value});
    return wait(1);
  }

  const World& finish_round() {
    give(Name::start);
    return give(Name::end);
  }

  MatchState state() const { return match.world().match.value_or(MatchState{}); }
  RoundId round_id() const { return match.world().round_id.value_or(RoundId{}); }

  Match match;
  std::vector<Teams> deals;
  std::vector<Result> results;
  std::vector<Standings> standings;
};

MatchRecord before_final(std::vector<int> points) {
  return {.plan = short_plan, .id = 7, .finished = 2, .points = std::move(points)};
}

TEST(UnattendedMatch, PlaysAgainAndAgainWithoutAHost) {
  Plan plan = short_plan;
  plan.unattended = true;
  Driven game{{.plan = plan}, {.one_match = true}};
  const std::int64_t first = game.state().id;
  for (int second = 0; second < 600 && game.standings.size() < 2; ++second) game.wait(ticks_per_second);
  EXPECT_EQ(game.results.size(), 6);
  EXPECT_NE(game.state().id, first);
}

TEST(UnattendedMatch, WaitsInTheLobbyForAPlayerAndThenForTheirPick) {
  Driven game{MatchRecord{}};
  EXPECT_EQ(game.give(Name::match, "stream").pace, Pace::stream);
  for (int tick = 0; tick < 2 * Match::lobby_ticks; ++tick) game.match.step({});
  EXPECT_FALSE(game.match.world().seconds_left);
  EXPECT_FALSE(game.wait(Match::lobby_ticks - 1).card());
  EXPECT_EQ(game.wait(1).card(), Card::title);
  EXPECT_FALSE(game.give(Name::reset).card());
}

TEST(OneButton, RunsAWholeMatch) {
  Driven game;
  const std::int64_t id = game.state().id;
  std::string steps;
  for (int press = 0; press < 9; ++press) {
    const World& world = game.wait(whole_round);
    ASSERT_TRUE(world.step);
    steps += std::string{name_of(world.step.value_or(Step{}))} + std::to_string(game.state().round) + " ";
    game.give(Name::next);
  }
  EXPECT_EQ(steps, "title1 start1 title1 start2 standings2 title2 start3 podium3 lobby3 ");
  EXPECT_EQ(game.results.size(), 3);
  EXPECT_EQ(game.standings.size(), 1);
  EXPECT_EQ(game.state().round, 1);
  EXPECT_NE(game.state().id, id);
}

TEST(OneButton, DoesNothingInARoundAndResumesAPause) {
  Driven game{MatchRecord{}};
  EXPECT_EQ(game.give(Name::next).phase, Phase::countdown);
  EXPECT_EQ(game.give(Name::next).step, std::nullopt);
  game.wait(Phases::countdown_ticks);
  EXPECT_EQ(game.give(Name::next).phase, Phase::playing);
  game.give(Name::pause);
  EXPECT_EQ(game.give(Name::next).phase, Phase::countdown);
}

TEST(OneButton, DoubleClickDoesNotSkipThePodium) {
  Driven game{before_final({1, 9, 4})};
  game.finish_round();
  game.give(Name::next);
  EXPECT_EQ(game.give(Name::next).card(), Card::podium);
  EXPECT_EQ(game.state().title, (Phrase{.key = "game.title.wins", .team = 1}));
  EXPECT_EQ(game.standings, (std::vector<Standings>{{{1, 9, 4}, 1}}));
}

TEST(Match, SharedFirstPlaceIsADraw) {
  Driven game{before_final({9, 2, 9})};
  game.finish_round();
  game.give(Name::next);
  EXPECT_EQ(game.state().places, (std::vector{1, 3, 1}));
  EXPECT_EQ(game.state().title, Phrase{"game.title.draw"});
  EXPECT_EQ(encode(game.standings.at(0)), R"({"type":"standings","points":[9,2,9],"winner":null})");
}

TEST(Match, EndGivesTheResultOfTheRoundSoFar) {
  Driven game{MatchRecord{}};
  game.give(Name::start);
  game.wait(Phases::countdown_ticks + 9);
  EXPECT_EQ(game.give(Name::end).phase, Phase::results);
  EXPECT_EQ(game.results.at(0).ticks, 10);
  EXPECT_TRUE(game.results.at(0).ended_early);
}

TEST(Match, SecondsHoldFromTheNextRoundAndZeroRestoresThePlan) {
  Driven game;
  game.give(Name::start);
  EXPECT_EQ(game.give(Name::seconds, "40").round_seconds_left, 1);
  game.give(Name::reset);
  EXPECT_EQ(game.give(Name::start).round_seconds_left, 40);
  game.give(Name::seconds, "0");
  game.give(Name::reset);
  EXPECT_EQ(game.give(Name::start).round_seconds_left, 1);
}

TEST(Match, TeamsAreEvenedOnlyUntilOneHasScored) {
  Driven game;
  for (int round = 0; round < 3; ++round) game.finish_round();
  EXPECT_EQ(game.deals, (std::vector<Teams>{{3, false}, {1, true}, {3, true}, {3, false}}));
}

TEST(Match, OnlyChoosingAMatchDropsItsStandings) {
  Driven game{before_final({1, 9, 4})};
  game.give(Name::start);
  game.give(Name::match, "party");
  game.give(Name::reset);
  game.give(Name::mode, "grid");
  game.give(Name::teams, "5");
  EXPECT_EQ(game.match.record(), before_final({1, 9, 4}));
  game.give(Name::match, "party");
  game.give(Name::teams, "5");
  EXPECT_EQ(game.state().points, std::vector<int>(5));
  EXPECT_EQ(status_of(game.match.world()).choices, (Choices{"party", 5, 0}));
  EXPECT_EQ(game.give(Name::mode, "grid").match, std::nullopt);
}

TEST(Match, AutomaticOnePlaysOneMatchAndStops) {
  Driven game{{.plan = short_plan}, {.automatic = true, .one_match = true}};
  EXPECT_EQ(game.match.card(), Card::title);
  const World& world = game.wait(3 * whole_round + 7 * Match::card_ticks);
  EXPECT_EQ(world.card(), Card::podium);
  EXPECT_EQ(world.next, Next::exit);
  EXPECT_EQ(game.wait(2 * Match::podium_ticks).phase, Phase::lobby);
  EXPECT_EQ(game.results.size(), 3);
}

TEST(Match, HonoursAreShownAfterTheirOwnRoundUnlessRankingsAreOff) {
  for (const MatchRecord& record : {MatchRecord{}, MatchRecord{.plan = short_plan}}) {
    Driven game{record};
    game.finish_round();
    const Honours honours{game.round_id().match, game.round_id().round, {{"Otter 312", 0, 412}}};
    game.match.set_honours(honours);
    game.match.set_honours({honours.match + 1, honours.round});
    EXPECT_EQ(game.wait(1).honours, honours);
    EXPECT_EQ(game.give(Name::rankings, "off").honours, std::nullopt);
    EXPECT_EQ(game.give(Name::rankings, "on").honours, honours);
    EXPECT_EQ(game.finish_round().honours, std::nullopt);
    EXPECT_EQ(game.round_id(), (RoundId{honours.match, 2}));
  }
}

TEST(MatchRecord, CarriesAMatchThroughTheStateFolder) {
  Driven game{before_final({1, 9, 4})};
  game.give(Name::resting, "off");
  game.give(Name::team_codes, "on");
  const Driven again{decode_hosted(encode(HostedRecord{.match = game.match.record()})).value().match};
  EXPECT_EQ(again.state(), game.state());
  EXPECT_TRUE(again.match.world().resting_off);
  EXPECT_TRUE(again.match.world().team_codes);

  game.finish_round();
  const Driven after_final{game.match.record()};
  EXPECT_EQ(after_final.state().card, Card::podium);
  EXPECT_EQ(after_final.state().winner, 1);
}

TEST(MatchRecord, ProgressThatDoesNotFitItsPlanIsDropped) {
  EXPECT_EQ(Driven{before_final({1, 9})}.state().round, 1);
  EXPECT_EQ((Driven{{.plan = short_plan, .id = 7, .finished = 4}}.state().round), 1);
  EXPECT_EQ(Driven{{.plan = Plan{}}}.match.world().match, std::nullopt);
}

TEST(ProgressProperty, PointsAreFoodTimesWorthAndAnyTeamCanWinByTheFinal) {
  for (int seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Plan plan{.teams = fewest_rivals + random.below(max_teams - 1)};
    const int rounds = 1 + random.below(6);
    for (int round = 0; round < rounds; ++round) {
      plan.rounds.push_back({.seconds = 1 + random.below(200), .worth = 1 + random.below(Plan::most_worth)});
    }
    Progress progress{{.plan = plan}, 0};
    std::vector<int> expected(plan.teams);
    for (int round = 0; round + 1 < rounds; ++round) {
      std::vector<int> scores(plan.teams);
      for (int team = 0; team < plan.teams; ++team) {
        scores[team] = random.below(40);
        expected[team] += scores[team] * plan.rounds[round].worth;
      }
      progress.begin_round();
      progress.finish_round(scores);
      ASSERT_EQ(progress.record().points, expected);
    }
    const int challenger = random.below(plan.teams);
    std::vector<int> scores(plan.teams, random.below(20));
    scores[challenger] += turning_margin(plan.rounds.back().seconds.value_or(0));
    progress.begin_round();
    progress.finish_round(scores);
    ASSERT_EQ(progress.state(Phase::results, Card::podium, {}).value_or(MatchState{}).winner, challenger);
  }
}

TEST(Final, IsRaisedNoMoreThanItMustSoThatALeadStillCounts) {
  EXPECT_EQ(worth_of_final({20, 17}, 2, 60), 2);
  EXPECT_EQ(worth_of_final({20, 9}, 2, 60), 3);
  EXPECT_EQ(worth_of_final({20, 15, 8}, 2, 60), 4);
}

}  // namespace
}  // namespace crowdsnake
