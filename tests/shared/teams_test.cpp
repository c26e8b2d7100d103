#include "shared/game/teams.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "shared/game/round.hpp"
#include "shared/protocol/messages.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

Rules rules_for_teams(int teams) { return rules_for({.mode = Mode::teams, .teams = teams}); }

Outcome outcome_for(const std::vector<int>& scores) {
  World world;
  for (const int score : scores)
    world.snakes.push_back({.team = static_cast<int>(world.snakes.size()), .score = score});
  return outcome_of(world);
}

template <class Trait>
std::size_t count_different(Trait TeamLook::* trait) {
  std::set<Trait> traits;
  for (int team = 0; team < max_teams; ++team) traits.insert(look_of(team).*trait);
  return traits.size();
}

TEST(TeamLooks, DifferInNameColourShapeAndPattern) {
  EXPECT_EQ(count_different(&TeamLook::name), max_teams);
  EXPECT_EQ(count_different(&TeamLook::colour), max_teams);
  EXPECT_EQ(count_different(&TeamLook::emblem), max_teams);
  EXPECT_EQ(count_different(&TeamLook::shape), max_teams);
  EXPECT_EQ(count_different(&TeamLook::pattern), max_teams);
}

// The window fills a polygon from that point.
TEST(TeamLooks, PolygonsRunClockwiseRoundTheMeanOfTheirCorners) {
  for (int team = 0; team < max_teams; ++team) {
    std::vector<Figure> figures = look_of(team).pattern;
    figures.push_back(look_of(team).shape);
    for (const Figure& figure : figures) {
      std::vector<Vec2> corners;
      for (std::size_t x = 0; x + 1 < figure.size(); x += 2) corners.push_back({1.0 * figure[x], 1.0 * figure[x + 1]});
      Vec2 mean;
      for (const Vec2 corner : corners) mean = mean + corner / static_cast<double>(corners.size());
      for (std::size_t index = 0; index < corners.size(); ++index) {
        EXPECT_GT(cross(corners[index] - mean, corners[(index + 1) % corners.size()] - mean), 0) << team;
      }
    }
  }
}

TEST(TeamCount, IsTheModesOwnUnlessAModeForTeamsIsGivenAnother) {
  EXPECT_EQ(team_count({.mode = Mode::teams}), 2);
  EXPECT_EQ(team_count({.mode = Mode::teams, .teams = 5}), 5);
  EXPECT_EQ(team_count({.mode = Mode::grid, .teams = 5}), 1);
}

TEST(TeamCount, AnyStartsWithItsSnakesApartAndFoodForEach) {
  for (int teams = 1; teams <= max_teams; ++teams) {
    const Field field = make_field(1, rules_for_teams(teams));
    ASSERT_EQ(field.snakes.size(), teams);
    for (int team = 0; team < teams; ++team) {
      EXPECT_EQ(std::ranges::count(field.food, std::optional{team}, &Food::team), 2);
      for (int other = 0; other < team; ++other) {
        for (const Vec2 link : field.snakes[other].links) EXPECT_GT(distance(link, field.snakes[team].head()), 60);
      }
    }
  }
}

TEST(TeamCount, EachTeamSteersOnlyItsOwnSnake) {
  const Settings settings{.mode = Mode::teams, .teams = max_teams};
  Round idle{settings};
  idle.step({});
  for (int team = 0; team < max_teams; ++team) {
    Tally tally{.team_count = max_teams};
    tally.teams[team][Direction::up] = 1;
    Round steered{settings};
    steered.step(tally);
    for (int snake = 0; snake < max_teams; ++snake) {
      EXPECT_EQ(steered.world().snakes[snake] != idle.world().snakes[snake], snake == team);
    }
  }
}

TEST(TeamFood, OfTwoTeamsLiesTowardTheirStarts) {
  const Rules rules = rules_for_teams(2);
  Field empty{Random{1}};
  for (int count = 0; count < 200; ++count) {
    EXPECT_LE(find_food_spot(0, empty, rules).x, 1008);
    EXPECT_GE(find_food_spot(1, empty, rules).x, 592);
  }
}

TEST(TeamFood, OfMoreTeamsHasTheSameSpotsForEach) {
  const auto spot_of = [](int team) {
    Field empty{Random{1}};
    return find_food_spot(team, empty, rules_for_teams(4));
  };
  for (int team = 1; team < 4; ++team) EXPECT_EQ(spot_of(team), spot_of(0));
}

TEST(TeamFood, OfMoreTeamsLiesFarFromItsOwnHeadOnly) {
  const Rules rules = rules_for_teams(4);
  Field field = make_field(1, rules);
  field.food.clear();
  int near_a_rival = 0;
  for (int count = 0; count < 200; ++count) {
    const Vec2 spot = find_food_spot(0, field, rules);
    EXPECT_GE(distance(spot, field.snakes[0].head()), 500);
    EXPECT_GE(distance(spot, field.snakes[2].head()), 150);
    if (distance(spot, field.snakes[2].head()) < 300) ++near_a_rival;
  }
  EXPECT_GT(near_a_rival, 0);
}

TEST(TeamFood, CommonFoodGoesToEachOfThreeEquallyNearHeadsAsOften) {
  const Rules rules = rules_for_teams(3);
  Field field = make_field(1, rules);
  for (int meal = 0; meal < 900; ++meal) {
    for (Snake& snake : field.snakes) snake.links = {{800, 450}};
    field.food = {{.at = {810, 450}}};
    eat_food(field, rules);
  }
  for (const Snake& snake : field.snakes) EXPECT_NEAR(snake.score, 300, 45);
}

TEST(Tally, AddsAndCountsAllItsTeams) {
  Tally many{.team_count = max_teams};
  many.teams.back() = votes({{Direction::up, 2}}).teams[0];
  const Tally sum = votes({{Direction::left, 3}}) + many;
  EXPECT_EQ(std::pair(sum.players(), sum.voters()), std::pair(5, 5));
  EXPECT_NE(sum, votes({{Direction::left, 3}}));
  EXPECT_EQ(with_team_count(sum, 1), votes({{Direction::left, 3}}));
  EXPECT_EQ(with_team_count(with_team_count(sum, 1), max_teams).players(), 3);
}

TEST(Outcome, HighestScoreWinsAndOnlyThoseWhoShareItDraw) {
  EXPECT_EQ(outcome_for({3, 4}), (Outcome{Outcome::Kind::win, {1}, {.key = "game.verdict.team_wins", .team = 1}}));
  EXPECT_EQ(outcome_for({3, 3, 9}), (Outcome{Outcome::Kind::win, {2}, {.key = "game.verdict.team_wins", .team = 2}}));
  EXPECT_EQ(outcome_for({5, 3, 5, 0}), (Outcome{Outcome::Kind::draw, {0, 2}, {"game.verdict.draw"}}));
}

TEST(Outcome, AForfeitScoresNothingAndLosesEvenToNoScore) {
  World world{.snakes = {{.team = 0, .score = 9}, {.team = 1}}};
  settle_forfeits(world, {0});
  EXPECT_EQ(world.scores(), (std::vector{0, 0}));
  EXPECT_EQ(world.outcome, outcome_for({0, 1}));

  World alone{.snakes = {{.score = 9}}, .goal = {1, 2, 3}};
  settle_forfeits(alone, {0});
  EXPECT_EQ(alone.outcome.value_or(Outcome{}).stars, 0);
}

TEST(Outcome, LoneSnakeRunsOutOfTimeDiesOrFillsTheBoard) {
  EXPECT_EQ(outcome_for({3}).text.key, "game.verdict.time");
  EXPECT_EQ(outcome_of({.snakes = {{.alive = false}}}).text.key, "game.verdict.death");
  EXPECT_EQ(outcome_of({.field = {2, 1}, .snakes = {{.links = {{0, 0}, {1, 0}}}}, .cells = true}).text.key,
            "game.verdict.full_board");
}

TEST(Outcome, IsFilledInWithTheModesFactsWhenAWorldWithoutThemIsRead) {
  const auto read = [](std::string_view text) { return std::get<World>(decode(text)); };
  const World teams = read(R"({"type":"world","mode":"teams","phase":"results","snakes":[{"score":2},{"team":1}]})");
  EXPECT_EQ(teams.outcome, outcome_for({2, 0}));

  const World grid = read(R"({"type":"world","mode":"grid","phase":"lobby"})");
  EXPECT_TRUE(grid.cells && grid.deadly);
  EXPECT_EQ(grid.aim.key, "setup.aim.grid");
  EXPECT_EQ(grid.outcome, std::nullopt);
}

}  // namespace
}  // namespace crowdsnake
