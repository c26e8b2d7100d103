#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "bots/arena/ranking.hpp"
#include "bots/arena/ratings.hpp"
#include "bots/arena/referee.hpp"
#include "bots/arena/schedule.hpp"
#include "shared/base/random.hpp"

namespace crowdsnake::bots {
namespace {

TEST(Schedule, ARoundRobinHasEachPairOnceEachWayRound) {
  const Seatings seatings = round_robin(5);
  EXPECT_EQ(seatings.size(), 20);
  EXPECT_EQ(std::set(seatings.begin(), seatings.end()).size(), 20);
  for (const auto& pair : seatings) EXPECT_TRUE(pair[0] != pair[1] && std::max(pair[0], pair[1]) < 5);
}

TEST(Schedule, OnOneFieldEachBotHasEachSideOfASeedAndNewNeighboursOnTheNext) {
  const Schedule schedule{.first_seed = 7, .seatings = rotations(8), .games = 80, .shuffled = true};
  std::set<std::tuple<std::uint64_t, int, int>> seats;
  std::set<int> neighbours;
  for (int game = 0; game < schedule.games; ++game) {
    const Fixture fixture = schedule.fixture(game);
    for (int side = 0; side < 8; ++side) {
      seats.emplace(fixture.seed, side, fixture.bots[side]);
      if (fixture.bots[side] == 0) neighbours.insert(fixture.bots[(side + 1) % 8]);
    }
  }
  EXPECT_EQ(seats.size(), 10 * 8 * 8);
  EXPECT_GT(neighbours.size(), 3);
}

// With noise of Gumbel's distribution on each score, any two bots meet as the Bradley-Terry model says.
std::vector<Game> games_between(const std::vector<double>& ratings, const Schedule& schedule, Random& random) {
  std::vector<Game> games(schedule.games);
  for (int game = 0; game < schedule.games; ++game) {
    for (const int bot : schedule.fixture(game).bots) {
      const double score = ratings[bot] * std::numbers::ln10 / 400 - std::log(-std::log(random.uniform()));
      games[game].sides.push_back({.bot = bot, .score = static_cast<int>(score * 1e6)});
    }
  }
  return games;
}

TEST(Ratings, FindKnownStrengthsAndTheirIntervalsHoldThemNineteenTimesInTwenty) {
  const std::vector<double> truth{1300, 1400, 1500, 1500, 1600, 1700};
  constexpr int tournaments = 200;
  for (const Seatings& seatings : {round_robin(6), rotations(6)}) {
    Random random{1};
    const Schedule schedule{.seatings = seatings, .games = 150};
    double held = 0;
    std::vector<double> means(6);
    for (int tournament = 0; tournament < tournaments; ++tournament) {
      for (const Rank& rank : ranking_of(6, games_between(truth, schedule, random)).table) {
        if (std::abs(rank.rating - truth[rank.bot]) <= rank.margin) ++held;
        means[rank.bot] += rank.rating / tournaments;
      }
    }
    EXPECT_NEAR(held / (6 * tournaments), 0.95, 0.025);
    for (int bot = 0; bot < 6; ++bot) EXPECT_NEAR(means[bot], truth[bot], 15);
  }
}

TEST(Ratings, ThreeWinsInFourAreALeadOf191) {
  const std::vector<Rating> ratings = rate({{0, 3000}, {1000, 0}});
  EXPECT_NEAR(ratings[0].value - ratings[1].value, 190.85, 0.1);
  EXPECT_NEAR(ratings[0].margin + ratings[1].margin, 12.43, 0.05);
}

TEST(Ratings, OfBotsThatWinOrLoseEverythingAreFiniteAndBlurNoOthers) {
  for (const double games : {40.0, 1e6}) {
    const double half = games / 2;
    const auto ratings = rate({{0, games, games, games}, {0, 0, half, games}, {0, half, 0, games}, {0, 0, 0, 0}});
    EXPECT_GT(ratings[0].value - ratings[0].margin, 1500);
    EXPECT_LT(ratings[0].value + ratings[0].margin, 6000);
    EXPECT_NEAR(ratings[0].value + ratings[3].value, 3000, 0.01);
    EXPECT_NEAR(ratings[1].value, 1500, 0.01);
    EXPECT_LT(ratings[1].margin, 60);
    EXPECT_NEAR(ratings[1].stronger[2], 0.5, 0.001);
  }
}

TEST(Ranking, WithoutGamesHasAllInFirstPlace) {
  const std::vector<Rank> table = ranking_of(3, {}).table;
  ASSERT_EQ(table.size(), 3);
  for (const Rank& rank : table) {
    EXPECT_EQ(std::pair(rank.place, rank.rating), std::pair(1, 1500.0));
    EXPECT_GT(rank.margin, 1000);
  }
}

TEST(Ranking, AForfeitLosesEvenToNoScoreAndTwoCountForNeither) {
  const Game::Side crashed{.bot = 0, .forfeit = "crashed"};
  const Ranking ranking = ranking_of(2, {{.sides = {crashed, {.bot = 1}}},
                                         {.sides = {crashed, {.bot = 1, .forfeit = "hung"}}},
                                         {.sides = {{.bot = 1, .score = 6}, {.bot = 0, .score = 6}}}});
  const Pairing& pairing = ranking.pairings.at(0);
  EXPECT_EQ(std::tuple(pairing.first_ahead, pairing.second_ahead, pairing.level), std::tuple(0, 1, 1));
  const Rank& best = ranking.table.front();
  EXPECT_EQ(std::tuple(best.bot, best.games, best.wins, best.draws, best.forfeits), std::tuple(1, 3, 1, 1, 1));
  EXPECT_DOUBLE_EQ(best.mean_score, 2);
}

// Each letter is a game: `h` for a hang, `c` for a crash, and a dot for one that went well.
bool is_withdrawn_after(std::string_view games) {
  Referee referee{{{"Ada", "ada"}}};
  for (const char game : games) {
    Game::Side side{.bot = 0, .hung = game == 'h'};
    if (game != '.') side.forfeit = "failed";
    referee.note({.sides = {side}});
  }
  return referee.contenders_of({.bots = {0}}).front().withdrawn;
}

TEST(Referee, WithdrawsOnlyABotThatKeepsHanging) {
  EXPECT_TRUE(is_withdrawn_after("hhhhh"));
  EXPECT_TRUE(is_withdrawn_after("......hhhhhhh"));
  EXPECT_FALSE(is_withdrawn_after("......hhhhhh"));
  EXPECT_FALSE(is_withdrawn_after("hhhh.hhhh"));
  EXPECT_FALSE(is_withdrawn_after("cccccc"));
}

}  // namespace
}  // namespace crowdsnake::bots
