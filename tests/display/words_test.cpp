#include "display/words.hpp"

#include <gtest/gtest.h>

#include "tests/display/terminal_text.hpp"

namespace crowdsnake::display {
namespace {

Scene teams_scene(Phase phase, int teams = 2) {
  Scene scene{.world = Round{{.mode = Mode::teams, .teams = teams}}.world(phase),
              .tally = {.team_count = teams},
              .join_url = "http://192.168.1.20:8080/"};
  scene.qr = make_qr_code(scene.join_url);
  return scene;
}

TEST(Words, InviteOnlyWhilePeopleCanJoin) {
  EXPECT_EQ(invitation(english(), {}), "Scan to play. Every phone is a vote.");
  EXPECT_EQ(invitation(english(), {.room_code = "K7M2XP"}), "Scan, or enter room K7M2XP");
  EXPECT_EQ(invitation(english(), {.room_code = "K7M2XP", .join_hidden = true}), "The address is hidden. C shows it.");
  EXPECT_EQ(invitation(english(), {.room_code = "K7M2XP", .locked = true}), "The room is locked. L unlocks it.");
  EXPECT_EQ(invitation(english(), {.connected = false}), "Nobody can join at the moment.");
  EXPECT_EQ(short_invitation(english(), {}), "Join in");
  EXPECT_EQ(short_invitation(english(), {.locked = true}), "L unlocks");
}

TEST(Words, PromiseANextRoundOnlyWhereOneComes) {
  Scene scene{.world = {.phase = Phase::results, .seconds_left = 6.5}};
  EXPECT_EQ(subline(english(), scene), "Enter plays again · lobby in 7");
  scene.world.next = Next::round;
  EXPECT_EQ(subline(english(), scene), "Next round in 7");
  scene.world.next = Next::exit;
  EXPECT_EQ(subline(english(), scene), "That was the last round · closing in 7");
}

TEST(Terminal, SaysWhoWaitsAndHowToUnlock) {
  for (const Phase phase : {Phase::lobby, Phase::playing}) {
    Scene scene = teams_scene(phase);
    EXPECT_FALSE(terminal_shows(scene, U"waiting"));
    scene.waiting = 1200;
    scene.locked = true;
    EXPECT_TRUE(terminal_shows(scene, U"1,200 waiting. Press I to let them in."));
    EXPECT_TRUE(terminal_shows(scene, U"locked (L unlocks)"));
    scene.help = true;
    EXPECT_TRUE(terminal_shows(scene, U"let waiting players in"));
  }
}

TEST(Terminal, NamesBothMatchesWhenItAsksToDropTheStandings) {
  Scene scene = teams_scene(Phase::lobby);
  scene.world.match = {.name = "opener", .points = {3, 1}, .places = {1, 2}};
  scene.proposed_match = MatchName::party;
  EXPECT_TRUE(terminal_shows(scene, U"Leave “Opener”?"));
  EXPECT_TRUE(terminal_shows(scene, U"Enter: Start “Party”"));
  scene.proposed_match = MatchName::free;
  EXPECT_TRUE(terminal_shows(scene, U"Enter: Go to free play"));
}

TEST(Terminal, HasRoomForEightTeams) {
  for (const Phase phase : {Phase::lobby, Phase::playing, Phase::results}) {
    Scene scene = teams_scene(phase, max_teams);
    scene.tally.teams.back()[Direction::up] = 12;
    scene.world.snakes.back().score = 34;
    EXPECT_TRUE(terminal_shows(scene, U"Clay ↑12"));
    EXPECT_EQ(terminal_shows(scene, U"▮ 34"), phase != Phase::lobby);
    EXPECT_EQ(terminal_shows(scene, U"Clay    34"), phase == Phase::results);
  }
}

TEST(Terminal, HasRoomForEightTeamsAndAllHonours) {
  Scene scene = teams_scene(Phase::results, max_teams);
  const Honours::Best best{"Otter 312", 0, 412};
  const Honours::Award award{"turns", "Heron 7", 1};
  scene.world.honours = {.best = {best, best, {"Vole 9", 2, 7}}, .awards = {award, award, {"steadiness", "Lynx 4", 7}}};
  scene.world.match = {.points = {9, 8, 7, 6, 5, 4, 3, 2}, .places = {1, 2, 3, 4, 5, 6, 7, 8}};
  scene.world.step = Step::title;
  for (const std::optional<Card> card : {std::optional<Card>{}, std::optional{Card::standings}}) {
    scene.world.match->card = card;
    EXPECT_TRUE(terminal_shows(scene, card ? U"8  ▮ Clay      2" : U"Clay     0"));
    EXPECT_TRUE(terminal_shows(scene, U"Vole 9: 7"));
    EXPECT_TRUE(terminal_shows(scene, U"Steadiest hand: Lynx 4"));
    EXPECT_TRUE(terminal_shows(scene, U"Enter: Next round"));
  }
}

TEST(Terminal, CutsOffNoCount) {
  for (const Phase phase : {Phase::lobby, Phase::playing}) {
    Scene scene = teams_scene(phase);
    scene.tally.teams[0].votes = {1001, 1002, 1003, 1004, 1005, 1006, 1007, 9008};
    scene.tally.teams[1].votes = {2001, 2002, 2003, 2004, 2005, 2006, 2007, 8008};
    EXPECT_TRUE(terminal_shows(scene, U"←1,007 ↖9,008 "));
    EXPECT_TRUE(terminal_shows(scene, U"←2,007 ↖8,008 "));
  }
}

}  // namespace
}  // namespace crowdsnake::display
