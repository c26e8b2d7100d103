// A round in the fog, as a room's players and watchers get it.
#include <gtest/gtest.h>

#include <deque>

#include "server/room/sessions.hpp"
#include "shared/crowd/sight.hpp"
#include "shared/game/hints.hpp"
#include "shared/protocol/hint_text.hpp"
#include "shared/protocol/vote.hpp"
#include "tests/server/fakes.hpp"

namespace crowdsnake::server {
namespace {

class FogTest : public testing::Test {
 protected:
  struct Phone {
    FakeSocket socket;
    std::unique_ptr<Session> session;

    std::int64_t number() const { return socket.latest<Welcome>().client; }
    std::optional<int> hint() const { return socket.latest<Status>().hint; }
  };

  FogTest() { room->attach_display(display, "10.0.0.1"); }

  Phone& join(const std::string& token = "") {
    Phone& phone = phones.emplace_back();
    phone.session = open_player(phone.socket, server.services.metrics, room, {.token = token}, {"10.0.0.9"});
    return phone;
  }

  void show() {
    ++world.tick;
    room->show(world, encode(world));
    scheduler.advance(Duration{1s} / 30);
  }

  void follow_hints_for(int seconds) {
    show();
    for (Phone& phone : phones) {
      const Buttons buttons = buttons_of(nearest_direction(vector_of_bearing(phone.hint().value_or(0))));
      phone.session->receive(std::string{vote_character(buttons)}, scheduler.now());
    }
    for (int frame = 0; frame < 30 * seconds; ++frame) show();
  }

  static constexpr std::int64_t salt = 77;
  static constexpr int to_food = 90;
  World world{.mode = Mode::fog,
              .phase = Phase::playing,
              .snakes = {{.links = {{100, 400}}}},
              .fog = true,
              .secret = Secret{{900, 400}, salt},
              .round_id = RoundId{5, 1}};

  ManualScheduler scheduler;
  TestServer server{scheduler};
  FakeSocket display;
  Rooms rooms{server.services};
  std::shared_ptr<Room> room = rooms.find("");
  std::deque<Phone> phones;
};

TEST(HintText, ReadsAsIfTheMessageHadBeenWrittenWhole) {
  Status status{.phase = Phase::playing, .match = MatchState{.title = {.text = R"(,"hint":7})"}}};
  const std::string plain = encode(status);
  status.hint = 359;
  EXPECT_EQ(with_hint(plain, 359), encode(status));
  EXPECT_EQ(hint_in(encode(status)), 359);
  EXPECT_EQ(hint_in(plain), std::nullopt);
}

TEST_F(FogTest, WorldIsPassedOnWithoutItsSecretOrAHintInEveryPhase) {
  world.hint = 12;
  for (const Phase phase : {Phase::lobby, Phase::countdown, Phase::playing, Phase::paused, Phase::results}) {
    world.phase = phase;
    show();
    World expected = world;
    expected.secret.reset();
    expected.hint.reset();
    EXPECT_EQ(*room->latest(true).world.text, encode(expected));
    EXPECT_EQ(hint_in(*room->latest(true).status.text), std::nullopt);
  }
}

TEST_F(FogTest, PlayerHasAHintFromTheCountdownUntilTheResults) {
  const Phone& phone = join();
  for (const Phase phase : {Phase::lobby, Phase::countdown, Phase::playing, Phase::paused, Phase::results}) {
    world.phase = phase;
    show();
    const bool is_on = phase != Phase::lobby && phase != Phase::results;
    EXPECT_EQ(phone.hint(), is_on ? std::optional{hint_for(to_food, salt, phone.number())} : std::nullopt);
  }
}

TEST_F(FogTest, HintsEndWhenTheDisplayLeaves) {
  const Phone& phone = join();
  show();
  room->detach_display(display);
  scheduler.advance();
  EXPECT_EQ(phone.socket.latest<Status>(), Status{});
}

TEST_F(FogTest, HintFollowsTheHeadAtItsPeriodAndANewSaltAtOnce) {
  Phone& phone = join();
  show();
  phone.socket.messages.resize(1);
  for (int frame = 0; frame < 30; ++frame) show();
  EXPECT_LE(phone.socket.all<Status>().size(), 1) << "at most a heartbeat while nothing moves";

  phone.socket.messages.resize(1);
  for (int frame = 1; frame <= 60; ++frame) {
    world.snakes[0].links[0] = Vec2{900, 400} - vector_of_bearing(to_food + 6 * frame) * 300;
    show();
  }
  EXPECT_NEAR(phone.socket.all<Status>().size(), 2s / hint_period, 2);

  world.secret = Secret{{900, 400}, salt + 1};
  room->show(world, encode(world));
  scheduler.advance();
  EXPECT_EQ(phone.hint(), hint_for(to_food, salt + 1, phone.number()));
}

TEST_F(FogTest, FollowersOfWrongHintsEarnPointsAndNeverRest) {
  for (int count = 0; count < 20; ++count) join();
  world.phase = Phase::countdown;
  show();
  world.phase = Phase::playing;
  follow_hints_for(5);
  for (int count = 0; count < 20; ++count) join();
  follow_hints_for(7);
  world.secret = Secret{{900, 400}, salt + 1};
  follow_hints_for(7);
  world.phase = Phase::results;
  show();

  const auto is_led_away = [](const Phone& phone) { return std::abs(hint_error(salt, phone.number())) > 100; };
  ASSERT_TRUE(std::ranges::any_of(phones, is_led_away));
  for (const Phone& phone : phones) {
    for (const Status& status : phone.socket.all<Status>()) ASSERT_NE(status.say, Say::resting);
    EXPECT_GT(phone.socket.latest<Report>().gained, 100) << "of the 140 that the latecomers could earn";
  }
}

TEST_F(FogTest, VotesAreJudgedByTheFoodAgainAfterTheFog) {
  for (int count = 0; count < 10; ++count) join();
  show();
  world = {.phase = Phase::playing, .snakes = world.snakes, .food = {{.at = {900, 400}}}, .round_id = RoundId{5, 2}};
  show();
  for (Phone& phone : phones) phone.session->receive("8", scheduler.now());
  for (int frame = 0; frame < 90; ++frame) show();
  world.phase = Phase::results;
  show();
  for (const Phone& phone : phones) EXPECT_NEAR(phone.socket.latest<Report>().gained, 30, 2);
  EXPECT_EQ(display.latest<Honours>().hints, std::nullopt);
}

TEST_F(FogTest, HonoursSumUpTheLastHintsAlsoWithRankingsOff) {
  const std::vector numbers{join().number(), join().number(), join().number()};
  world.rankings_off = true;
  show();
  world.secret = Secret{{300, 200}, salt + 1};
  show();
  world.phase = Phase::results;
  show();
  EXPECT_EQ(display.latest<Honours>().hints, sum_up_hints(salt + 1, numbers));
}

}  // namespace
}  // namespace crowdsnake::server
