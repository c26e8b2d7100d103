#include "display/bot_names.hpp"

#include <gtest/gtest.h>

#include "display/shows/replay_show.hpp"
#include "display/words.hpp"
#include "tests/display/terminal_text.hpp"

namespace crowdsnake::display {
namespace {

// The last of its snakes has won.
Scene results_between(std::vector<std::string> names, Mode mode = Mode::teams) {
  const Settings settings{.mode = mode, .teams = static_cast<int>(names.size())};
  Replay replay{.header = {settings, std::move(names)}, .worlds = {Round{settings}.world()}, .result = Result{}};
  replay.worlds.front().snakes.back().score = 7;
  ReplayShow show{replay, true};
  show.tick();
  return show.scene();
}

TEST(BotNames, AReplayCallsItsTeamsByThem) {
  const Scene scene = results_between({"Zoë", "{{count}}"});
  EXPECT_TRUE(terminal_shows(scene, U"Zoë 0"));
  EXPECT_TRUE(terminal_shows(scene, U"{{count}} wins"));
  EXPECT_FALSE(terminal_shows(scene, U"Sun"));
  EXPECT_FALSE(terminal_shows(scene, U"Ice"));
}

TEST(BotNames, LoseTheirMiddleWhereTheyAreLong) {
  const Scene two = results_between({"Команда Ракета 1", "Команда Ракета 12"});
  EXPECT_EQ(bot_label(two.world, 0), "Команда Ракета 1");
  EXPECT_EQ(bot_label(two.world, 1), "Команда Раке… 12");

  const Scene eight = results_between({"a", "b", "c", "d", "e", "f", "g", "Team Rocket 12"});
  EXPECT_TRUE(terminal_shows(eight, U"Team Rocket 12 wins"));
  EXPECT_TRUE(terminal_shows(eight, U"Team R… 12    7"));
  EXPECT_TRUE(terminal_shows(eight, U"a             0"));
}

TEST(BotNames, GiveWayToTheTeamsWhereTheyCannotBeDrawn) {
  const Scene scene = results_between({"ada", "蛇"});
  EXPECT_EQ(score_label(english(), scene.world, 1), "Ice");
  EXPECT_EQ(headline(english(), scene), "Ice wins");
}

TEST(BotNames, LeaveTheMachineItsOwn) {
  const Scene scene = results_between({"ada"}, Mode::machine);
  EXPECT_TRUE(terminal_shows(scene, U"ada 0"));
  EXPECT_TRUE(terminal_shows(scene, U"Machine 7"));
  EXPECT_EQ(headline(english(), scene), "The machine wins");
}

}  // namespace
}  // namespace crowdsnake::display
