#include <gtest/gtest.h>

#include "display/words.hpp"
#include "tests/display/terminal_text.hpp"

namespace crowdsnake::display {
namespace {

Scene scene_of_game(const Settings& settings, Phase phase = Phase::playing) {
  return {.world = Round{settings}.world(phase), .tally = {.team_count = team_count(settings)}};
}

void advance_with(Scene& scene, std::vector<Event> events, int ticks = 1) {
  World next = scene.world;
  next.tick += ticks;
  next.events = std::move(events);
  scene.advance(next);
}

TEST(TerminalRaid, ShowsWhatCanBeCutAndTheScraps) {
  Scene scene = scene_of_game({.mode = Mode::raid});
  World::Snake& snake = scene.world.snakes.front();
  snake.links.clear();
  for (int index = 0; index < 20; ++index) snake.links.push_back({700.0 - 24 * index, 100});
  snake.armour = 10;
  scene.world.food = {{.at = {100, 800}, .kind = FoodKind::scrap, .life = 0.9}};
  EXPECT_TRUE(terminal_shows(scene, U":::ooo"));
  EXPECT_TRUE(terminal_shows(scene, U"▪"));
  snake.armour = 900;
  EXPECT_FALSE(terminal_shows(scene, U"::"));

  advance_with(scene, {{Event::Kind::cut, 0, {{300, 300}, {324, 300}, {348, 300}}}});
  EXPECT_TRUE(terminal_shows(scene, U"X−3"));
}

TEST(TerminalRaid, ShowsEachOfEightMeters) {
  for (const Phase phase : {Phase::lobby, Phase::playing}) {
    Scene scene = scene_of_game({.mode = Mode::raid, .teams = max_teams}, phase);
    scene.world.snakes[0].dash = Dash{.charge = 0.4};
    scene.world.snakes[1].dash = Dash{.on = true};
    scene.world.snakes[7].dash = Dash{.charge = 1, .cheer = 0.6};
    EXPECT_TRUE(terminal_shows(scene, U"Sun        ■■□□□"));
    EXPECT_TRUE(terminal_shows(scene, U"Ice Dash!"));
    EXPECT_TRUE(terminal_shows(scene, U"Clay Cheer! ■■■□□"));
    EXPECT_EQ(settings_text(english(), scene.world), "Raid · 8 teams · Normal");
  }
}

TEST(TerminalFog, ShowsTheFoodOnlyForASecondAfterItIsFound) {
  Scene scene = scene_of_game({.mode = Mode::fog});
  ASSERT_TRUE(scene.world.secret);
  EXPECT_TRUE(terminal_shows(scene, U"░ Follow the arrow on your phone ░"));
  EXPECT_FALSE(terminal_shows(scene, U"*"));
  advance_with(scene, {{Event::Kind::ate, 0, {{300, 300}}}});
  EXPECT_TRUE(terminal_shows(scene, U"* Found!"));
  advance_with(scene, {}, ticks_per_second + 1);
  EXPECT_FALSE(terminal_shows(scene, U"*"));
}

TEST(TerminalFog, HasRoomForTheLessonAndAllHonours) {
  Scene scene = scene_of_game({.mode = Mode::fog}, Phase::results);
  scene.world.summary = Summary{.best = 9, .hints = Hints{1300, {-60, -54, 90}, 64, -3}};
  const Honours::Award award{"turns", "Heron 7", 0};
  for (const bool has_honours : {false, true}) {
    if (has_honours) scene.world.honours = {.best = {{"Vole 9", 0, 7}}, .awards = {award, award, award}};
    EXPECT_TRUE(terminal_shows(scene, U"·↑↑·"));
    EXPECT_TRUE(terminal_shows(scene, U"One hint was off by 64° on average."));
    EXPECT_TRUE(terminal_shows(scene, U"The mean of all 1,300 was off by 3°."));
    EXPECT_EQ(terminal_shows(scene, U"Vole 9: 7"), has_honours);
  }
}

TEST(Words, SpeakOfAMeanOnlyWhereThereAreSeveralHints) {
  EXPECT_EQ(one_hint_text(english(), {1, {-71}, 71, -71}), "The only hint was off by 71°.");
  EXPECT_EQ(mean_hint_text(english(), {1, {-71}, 71, -71}), "With more players, errors tend to cancel.");
  EXPECT_EQ(mean_hint_text(english(), {2, {}, 40, 12}), "The mean of both was off by 12°.");
  EXPECT_FALSE(hints_to_show({.snakes = {{}}, .summary = Summary{.hints = Hints{}}}));
}

TEST(TerminalMachine, IsNoTeamAndHasNoVotes) {
  Scene scene = scene_of_game({.mode = Mode::machine, .level = Level::hard});
  EXPECT_TRUE(terminal_shows(scene, U"Room 0   Machine 0   Level: Hard"));
  EXPECT_TRUE(terminal_shows(scene, U"■"));
  EXPECT_FALSE(terminal_shows(scene, U"Ice"));
  scene.tally.teams[1][Direction::up] = 12;
  EXPECT_FALSE(terminal_shows(scene, U"↑12"));
  EXPECT_EQ(settings_text(english(), scene.world), "Beat the machine · Hard · Normal");
}

TEST(TerminalMachine, OffersTheLevelsKeyOnlyWhereItApplies) {
  Scene scene = scene_of_game({.mode = Mode::machine}, Phase::lobby);
  EXPECT_TRUE(terminal_shows(scene, U"V level  G game  T pace  H all keys"));
  scene.world.match = {.points = {0, 0}, .places = {1, 1}};
  EXPECT_FALSE(terminal_shows(scene, U"V level"));
  EXPECT_FALSE(terminal_shows(scene_of_game({.mode = Mode::coop}, Phase::lobby), U"V level"));
}

TEST(TerminalTwists, AreNamedBeforeTheRound) {
  Scene scene = scene_of_game({.twists = {Twist::gold, Twist::rocks, Twist::double_points}}, Phase::countdown);
  EXPECT_TRUE(terminal_shows(scene, U"Golden food · Rocks · Double points"));
  scene.world.phase = Phase::lobby;
  scene.world.match = {.points = {0, 0}, .places = {1, 1}, .card = Card::title};
  EXPECT_TRUE(terminal_shows(scene, U"Golden food · Rocks · Double points"));
}

TEST(TerminalTwists, ShowWorthRocksAndAStunnedHead) {
  Scene scene = scene_of_game({});
  scene.world.food = {{.at = {300, 200}, .kind = FoodKind::gold, .worth = 10, .life = 0.5},
                      {.at = {300, 700}, .worth = 2}};
  scene.world.rocks = {{{1300, 450}, 60}};
  scene.world.snakes.front().stunned = true;
  for (const std::u32string_view text : {U"+10", U"$", U"*+2", U"███", U"?"}) EXPECT_TRUE(terminal_shows(scene, text));
}

TEST(TerminalGoal, ShowsTheStarsAndWhatTheNextTakes) {
  Scene scene = scene_of_game({});
  EXPECT_FALSE(terminal_shows(scene, U"☆"));
  scene.world.goal = {12, 18, 24};
  scene.world.snakes.front().score = 14;
  EXPECT_TRUE(terminal_shows(scene, U"★☆☆ next at 18"));
  advance_with(scene, {{Event::Kind::star}});
  EXPECT_TRUE(terminal_shows(scene, U"A star!"));
  scene.world.goal = {1, 2, 3, 4, 99};
  EXPECT_TRUE(terminal_shows(scene, U"★★★   "));

  scene.world.goal.clear();
  scene.world.phase = Phase::results;
  scene.world.outcome = Outcome{.stars = 2};
  EXPECT_TRUE(terminal_shows(scene, U"★★☆"));
}

TEST(TerminalGrid, ShowsPerilAndTheFoodsReach) {
  Scene scene = scene_of_game({.mode = Mode::grid});
  scene.world.food = {{.at = {5, 9}, .reach = 1.5}};
  EXPECT_TRUE(terminal_shows(scene, U"·**·"));
  EXPECT_FALSE(terminal_shows(scene, U"Turn!"));
  scene.world.snakes.front().peril = 0.6;
  EXPECT_TRUE(terminal_shows(scene, U"Turn! ■■■□□"));
}

}  // namespace
}  // namespace crowdsnake::display
