#include <gtest/gtest.h>

#include <regex>

#include "display/show.hpp"
#include "display/terminal/layout.hpp"
#include "display/words.hpp"
#include "shared/match/local_voters.hpp"
#include "shared/net/join_address.hpp"
#include "tests/display/terminal_text.hpp"
#include "tests/support.hpp"

namespace crowdsnake::display {
namespace {

using enum Direction;

Tally count_keys(std::u32string_view taps, int teams, bool stack_keys) {
  LocalVoters voters{stack_keys};
  Input input;
  for (const char32_t key : taps) {
    input.add_key(key, true);
    input.add_key(key, false);
  }
  for (const Input::Change& change : input.changes) voters.apply(change);
  const Tally tally = voters.count(teams, Time{});
  voters.count(teams, Time{20ms});
  EXPECT_EQ(voters.count(teams, Time{2s}).voters(), 0);
  return tally;
}

TEST(LocalVoters, KeyboardIsOneVoter) { EXPECT_EQ(count_keys(U"w→w", 1, false), votes({{up_right, 1}})); }

TEST(LocalVoters, KeyboardIsOneVoterForEachTeam) {
  const Tally tally = count_keys(U"w→", 2, false);
  EXPECT_EQ(tally.teams[0], votes({{up, 1}}).teams[0]);
  EXPECT_EQ(tally.teams[1], votes({{right, 1}}).teams[0]);
}

TEST(LocalVoters, GamepadsGoOnRoundTheTeamsAndEveryVoteFollowsTheirNumber) {
  for (const bool stack_keys : {false, true}) {
    LocalVoters voters{stack_keys};
    voters.apply({device::first_gamepad + 2, Button::up, true});
    EXPECT_EQ(voters.count(max_teams, Time{}).teams[4][up], 1);
    EXPECT_EQ(voters.count(3, Time{20ms}).teams[1][up], 1);
  }
}

TEST(LocalVoters, StackedKeysActACrowd) { EXPECT_EQ(count_keys(U"↑↑↑↑↑↑→", 1, true), votes({{up, 6}, {right, 1}})); }

TEST(LocalVoters, StackedKeysOfAStageCountOnceHoweverOftenTheyAreRepeated) {
  LocalVoters voters{true};
  for (const Buttons held : std::vector<Buttons>{Button::up, Button::up, {}, Button::up, Button::up | Button::right}) {
    voters.hold(device::arrows, held, Time{});
  }
  EXPECT_EQ(voters.count(1, Time{}), votes({{up, 2}, {right, 1}}));
}

TEST(LocalVoters, EachGamepadIsAVoterWhoseHoldNeverLapses) {
  LocalVoters voters{false};
  Input input;
  std::array<Buttons, 2> held{};
  input.add_gamepad(0, buttons_for_stick(-0.9, 0.2), held[0]);
  input.add_gamepad(1, buttons_for_stick(0.7, 0.7), held[1]);
  for (const Input::Change& change : input.changes) voters.apply(change);
  for (const Time now : {Time{}, Time{7s}, Time{14s}})
    EXPECT_EQ(voters.count(1, now), votes({{left, 1}, {down_right, 1}}));
}

TEST(Ticker, GameRunsAtOneSpeedOnEveryScreen) {
  for (const int hertz : {30, 60, 144}) {
    Ticker ticker{Time{}};
    int ticks = 0;
    for (int frame = 1; frame <= 10 * hertz; ++frame) ticks += ticker.ticks_due(Time{Duration{1s} * frame / hertz});
    EXPECT_EQ(ticks, 600) << hertz;
  }
}

TEST(Ticker, LongFrameDoesNotMakeTheSnakeLeap) {
  Ticker ticker{Time{}};
  EXPECT_EQ(ticker.ticks_due(Time{300ms}), 6);
  EXPECT_EQ(ticker.ticks_due(Time{317ms}), 1);
}

TEST(Scene, IsDrawnBetweenTicksButNotAcrossAJump) {
  const World from{.tick = 10, .snakes = {{.links = {{0, 0}}}}};
  World to{.tick = 11, .snakes = {{.links = {{4, 0}}}}};
  EXPECT_EQ(blend(from, to, 0.25).snakes[0].links[0].x, 1);
  to.tick = 0;
  EXPECT_EQ(blend(from, to, 0.25).snakes[0].links[0].x, 4);
}

TEST(Scene, KeepsTheEventsOfAllTicksOfAFrame) {
  Scene scene;
  scene.advance({.events = {{Event::Kind::ate}}});
  scene.advance({.events = {{Event::Kind::ended}}});
  EXPECT_EQ(scene.events, (std::vector<Event>{{Event::Kind::ate}, {Event::Kind::ended}}));
}

TEST(JoinAddress, StepsThroughTheServersAddressesAndFollowsThem) {
  JoinAddress address{parse_room_url("localhost:8080")};
  address.update({.local_urls = {"http://192.168.1.20:8080/", "http://10.8.0.6:8080/"}});
  EXPECT_EQ(address.url(), "http://192.168.1.20:8080/");
  address.choose_next();
  address.update({.local_urls = {"http://192.168.1.20:8080/", "http://10.8.0.6:8080/"}});
  EXPECT_EQ(address.url(), "http://10.8.0.6:8080/");
  address.update({.local_urls = {"http://10.0.0.5:8080/"}});
  EXPECT_EQ(address.url(), "http://10.0.0.5:8080/");
  EXPECT_FALSE(address.is_offline());
  address.update({});
  EXPECT_TRUE(address.is_offline());
}

TEST(JoinAddress, FarServerIsJoinedWhereTheDisplayReachedItOrAtItsPublicUrl) {
  JoinAddress address{parse_room_url("example.org/snake")};
  address.update({.local_urls = {"http://10.0.0.5:8080/"}});
  EXPECT_EQ(address.url(), "https://example.org/snake/");
  address.update({.public_url = "https://play.example.org/"});
  EXPECT_EQ(address.url(), "https://play.example.org/");
}

TEST(RoomCode, HasNoVowelNoLookAlikeAndNoRunOfLetters) {
  Random random{1};
  const std::regex bad{"[AEIOUY01345SLBZ8]|[A-Z]{3}"};
  std::set<std::string> codes;
  for (int count = 0; count < 1000; ++count) {
    const std::string code = make_room_code(random);
    EXPECT_EQ(parse_room_code(code), code);
    EXPECT_FALSE(std::regex_search(code, bad)) << code;
    codes.insert(code);
  }
  EXPECT_GT(codes.size(), 995);
}

TEST(Words, TellTheBestAndTheOneThatWasBeaten) {
  EXPECT_EQ(best_text(english(), {.best = 9, .beaten = 7}), "New best, up from 7");
  EXPECT_EQ(best_text(english(), {.best = 7}), "Best so far: 7");
  EXPECT_EQ(english().number(1234567), "1,234,567");
}

int count_of(char32_t letter, const Sheet& sheet) {
  int count = 0;
  for (int row = 0; row < sheet.rows(); ++row) {
    for (int column = 0; column < sheet.columns(); ++column) count += sheet.at(column, row).letter == letter ? 1 : 0;
  }
  return count;
}

std::vector<Scene> scenes_of_every_game() {
  std::vector<Settings> games{{.mode = Mode::teams, .teams = max_teams}};
  for (std::size_t mode = 0; mode < mode_table.size(); ++mode) games.push_back({.mode = static_cast<Mode>(mode)});
  std::vector<Scene> scenes;
  for (const Settings& settings : games) {
    Scene scene{.world = Round{settings}.world(), .qr = make_qr_code("http://192.168.1.20:8080/")};
    scene.world.summary = Summary{.agreement = std::vector(team_count(settings), Summary::Agreement{50, {0, 100}})};
    scenes.push_back(scene);
  }
  return scenes;
}

TEST(Terminal, ShowsEachHeadInsideAWholeBorder) {
  for (const Scene& scene : scenes_of_every_game()) {
    for (const auto& [columns, rows] : {std::pair{80, 24}, {60, 60}, {200, 67}}) {
      const Sheet sheet = lay_out(english(), scene, columns, rows);
      EXPECT_GE(count_of('@', sheet), scene.world.team_count()) << columns;
      for (const char32_t corner : {U'┌', U'┐', U'└', U'┘'}) EXPECT_EQ(count_of(corner, sheet), 1) << columns;
    }
  }
}

TEST(Terminal, KeepsItsKeysOnTheLastRowWhenItIsTooSmall) {
  for (Scene& scene : scenes_of_every_game()) {
    for (const Phase phase : {Phase::lobby, Phase::playing, Phase::results}) {
      scene.world.phase = phase;
      for (const auto& [columns, rows] : {std::pair{2, 1}, {7, 2}, {2, 24}, {33, 16}}) {
        EXPECT_EQ(lay_out(english(), scene, columns, rows).at(1, rows - 1).letter, U'E') << name_of(phase) << columns;
      }
    }
  }
}

TEST(Sheet, DropsWhatFallsOutsideAndDoesNotWrapIt) {
  Sheet sheet{3, 3};
  EXPECT_EQ(sheet.write(-1, 1, "xäbcx"), 4);
  EXPECT_EQ(sheet.at(0, 1).letter, U'ä');
  EXPECT_EQ(count_of('x', sheet), 0);
}

}  // namespace
}  // namespace crowdsnake::display
