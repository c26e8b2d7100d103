#include <gtest/gtest.h>

#include "shared/protocol/vote.hpp"
#include "shared/replay/daily_log.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

using enum Direction;
const Rules rules = rules_for({.mode = Mode::grid});

TEST(Grid, CrowdTurnsToTheMostVotesThatAreNoReversal) {
  const auto turn = [](const Tally& tally) { return crowd_turn(tally.teams[0], right); };
  EXPECT_EQ(turn(votes({{left, 9}, {up, 2}, {right, 1}})), up);
  EXPECT_EQ(turn(votes({{up, 2}, {down, 2}})), right);
  EXPECT_EQ(turn(votes({{up_right, 4}})), right);
  EXPECT_EQ(turn(votes({{down_left, 3}, {up, 1}})), down);
  EXPECT_EQ(turn({}), right);
}

TEST(Grid, MovesOneCellPerMoveTime) {
  Grid grid = make_grid(1, rules);
  for (int tick = 0; tick < 23; ++tick) step(grid, {}, rules);
  EXPECT_EQ(grid.links.front(), (Vec2{16, 9}));
  step(grid, {}, rules);
  EXPECT_EQ(grid.links.front(), (Vec2{17, 9}));
}

TEST(Grid, UnderTheFirstRulesTheOwnBodyKillsAtOnceButTheCellThatTheTailLeavesIsFree) {
  const Rules first = rules_for({.mode = Mode::grid, .rules = 1});
  Grid grid{.random = Random{1}, .links = {{5, 5}, {4, 5}, {4, 6}, {5, 6}}};
  Grid longer = grid;
  longer.links.push_back({6, 6});
  move(grid, down, first);
  move(longer, down, first);
  EXPECT_TRUE(grid.alive);
  EXPECT_FALSE(longer.alive);
}

TEST(Grid, ABlockedSnakeWaitsThreeMovesAndLosesALinkWithEach) {
  Grid grid{.random = Random{1}, .links = {{31, 5}, {30, 5}, {29, 5}, {28, 5}, {27, 5}}, .score = 4};
  for (int moves = 0; moves < 3; ++moves) move(grid, right, rules);
  World world;
  describe(grid, rules, world);
  EXPECT_EQ(world.snakes[0].links, (std::vector<Vec2>{{31, 5}, {30, 5}}));
  EXPECT_EQ(world.snakes[0].peril, 0.75);
  EXPECT_EQ(world.snakes[0].score, 4);

  Grid saved = grid;
  move(saved, up, rules);
  move(grid, right, rules);
  EXPECT_TRUE(saved.alive);
  EXPECT_EQ(saved.blocked_moves, 0);
  EXPECT_FALSE(grid.alive);
}

TEST(Grid, AtAWallAVoteToGoBackTurnsTowardTheMiddle) {
  Grid grid{.random = Random{1}, .links = {{31, 5}, {30, 5}}};
  for (int tick = 0; tick < 48; ++tick) step(grid, votes({{left, 3}}), rules);
  EXPECT_EQ(grid.links.front(), (Vec2{31, 6}));
}

TEST(Grid, FoodIsEatenFromTheCellBesideItButNotAcrossACorner) {
  Grid grid{.random = Random{1}, .links = {{5, 5}}, .food = Vec2{7, 6}};
  move(grid, right, rules);
  EXPECT_EQ(grid.score, 0);
  move(grid, right, rules);
  EXPECT_EQ(grid.score, 1);
}

// A closed path through every cell: along the rows, and back up the first column.
Direction tour(Vec2 at) {
  const auto [x, y] = std::pair{static_cast<int>(at.x), static_cast<int>(at.y)};
  if (x == 0) return y == 0 ? right : up;
  if (y % 2 == 0) return x == Grid::columns - 1 ? down : right;
  return x == 1 && y != Grid::rows - 1 ? down : left;
}

TEST(Grid, FullBoardIsAWin) {
  Grid grid{.random = Random{1}, .links = {{1, 0}}};
  while (grid.links.size() < Grid::cell_count - 3)
    grid.links.push_front(grid.links.front() + vector_of(tour(grid.links.front())));
  grid.heading = tour(grid.links[1]);
  grid.food = grid.links.front() + vector_of(tour(grid.links.front()));
  for (int moves = 0; moves < 2000 && !is_finished(grid); ++moves) move(grid, tour(grid.links.front()), rules);

  EXPECT_TRUE(grid.alive);
  EXPECT_EQ(grid.links.size(), Grid::cell_count);
  EXPECT_EQ(grid.food, std::nullopt);
}

TEST(Grid, CellsShowHeadBodyAndFood) {
  const Cells cells = cells_of({.snakes = {{.links = {{3, 2}, {2, 2}, {-1, 99}}}}, .food = {{.at = {31, 17}}}});
  EXPECT_EQ(cells[2][3], Cell::head);
  EXPECT_EQ(cells[2][2], Cell::body);
  EXPECT_EQ(cells[17][31], Cell::food);
  EXPECT_EQ(cells[0][0], Cell::empty);
}

constexpr Date day{std::chrono::year{2027}, std::chrono::January, std::chrono::day{2}};

Vec2 head_after(std::string_view log) {
  DailyRun run{day};
  for (const char poll : log) run.poll(vote_from(poll).value_or(Buttons{}));
  return run.world().snakes[0].links[0];
}

TEST(Daily, TwoQuickTurnsAreBothMadeInOrder) {
  EXPECT_EQ(head_after("1400"), (Vec2{16, 8}));
  EXPECT_EQ(head_after("14000000"), (Vec2{15, 8}));
  EXPECT_EQ(head_after("50000000"), (Vec2{15, 8}));
}

TEST(Daily, ReversalIsIgnoredAndAHeldButtonTurnsOnce) {
  EXPECT_EQ(head_after("4444"), (Vec2{17, 9}));
  EXPECT_EQ(head_after("111199991111"), (Vec2{18, 8}));
}

TEST(Daily, LogEndsAtDeath) { EXPECT_EQ(score_of({day, std::string(1000, '0')}).ticks, 64); }

TEST(Daily, EachDateHasItsOwnFood) {
  EXPECT_NE(DailyRun{day}.world().food, DailyRun{day + std::chrono::months{1}}.world().food);
}

TEST(Daily, DateMustBeInTheCalendar) {
  EXPECT_EQ(parse_date("2027-01-02"), day);
  for (const char* text : {"2027-02-29", "2027-1-2", "2027/01/02", "02-01-2027", "", "2027-01-0x"})
    EXPECT_FALSE(parse_date(text)) << text;
}

}  // namespace
}  // namespace crowdsnake
