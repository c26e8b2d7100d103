#include <gtest/gtest.h>

#include <regex>

#include "display/join_address.hpp"
#include "display/local_voters.hpp"
#include "display/show.hpp"
#include "display/terminal/layout.hpp"
#include "display/words.hpp"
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

TEST(LocalVoters, StackedKeysActACrowd) { EXPECT_EQ(count_keys(U"↑↑↑↑↑↑→", 1, true), votes({{up, 6}, {right, 1}})); }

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

TEST(Scene, NoticesEatingBitingAndTheLastSeconds) {
  World world{.tick = 1,
              .phase = Phase::playing,
              .seconds_left = 10.01,
              .snakes = {{.links = {{}, {1, 0}, {2, 0}}}},
              .food = {{.at = {5, 5}}}};
  Scene scene{.world = world};
  world = {.tick = 2, .phase = Phase::playing, .seconds_left = 10, .snakes = {{.score = 1, .links = {{}, {1, 0}}}}};
  scene.advance(world);

  ASSERT_EQ(scene.happenings.size(), 3);
  EXPECT_EQ(scene.happenings[0].places, (std::vector<Vec2>{{5, 5}}));
  EXPECT_EQ(scene.happenings[1].places, (std::vector<Vec2>{{2, 0}}));
  EXPECT_EQ(scene.happenings[2].kind, Happening::Kind::counted);
}

TEST(AgreementLog, StaysSmallAndKeepsTheShapeOfALongRound) {
  AgreementLog log;
  for (int tick = 0; tick < 20'000; ++tick) log.add(tick < 10'000 ? votes({{up, 4}}) : votes({{up, 3}, {down, 1}}));
  EXPECT_LT(log.samples().size(), AgreementLog::most_samples);
  EXPECT_NEAR(log.samples().front()[0], 1, 1e-9);
  EXPECT_NEAR(log.samples().back()[0], 0.5, 1e-9);
  EXPECT_NEAR(log.mean(0), 0.75, 0.01);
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

TEST(Words, BestSoFarIncludesThisRound) {
  EXPECT_EQ(best_text({.result = {.scores = {3, 9}}, .best = 7}), "New best, up from 7");
  EXPECT_EQ(best_text({.result = {.scores = {3}}, .best = 7}), "Best so far: 7");
  EXPECT_EQ(with_commas(1234567), "1,234,567");
}

int count_of(char32_t letter, const Sheet& sheet) {
  int count = 0;
  for (int row = 0; row < sheet.rows(); ++row) {
    for (int column = 0; column < sheet.columns(); ++column) count += sheet.at(column, row).letter == letter ? 1 : 0;
  }
  return count;
}

TEST(Terminal, ShowsTheHeadInEveryModeAndSurvivesAnySize) {
  for (const Mode mode : {Mode::coop, Mode::teams, Mode::classic, Mode::grid}) {
    Scene scene{.world = Round{{.mode = mode}}.world(), .summary = Summary{{.mode = mode, .scores = {1}}}};
    scene.qr = make_qr_code("http://192.168.1.20:8080/");
    EXPECT_GE(count_of('@', lay_out(scene, 80, 24)), team_count(mode));
    for (const Phase phase : {Phase::lobby, Phase::playing, Phase::results}) {
      scene.world.phase = phase;
      for (const int size : {1, 2, 7, 33, 200}) EXPECT_EQ(lay_out(scene, size, size / 3 + 1).columns(), size);
    }
  }
}

}  // namespace
}  // namespace crowdsnake::display
