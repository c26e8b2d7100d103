#include "server/room/feed.hpp"

#include <gtest/gtest.h>

#include <deque>

#include "tests/server/fakes.hpp"

namespace crowdsnake::server {
namespace {

class FeedTest : public testing::Test {
 protected:
  FakeSocket& subscribe(Feed::Board board) {
    subscriptions.emplace_back(feed, sockets.emplace_back(), board);
    return sockets.back();
  }

  void show(Phase phase = Phase::playing, int score = 0) {
    ++tick;
    feed.set_world(pack(World{.tick = tick}), {.phase = phase, .scores = {score}});
  }

  void stream_for_a_second() {
    for (int count = 0; count < 30; ++count) {
      show();
      scheduler.advance(Duration{1s} / 30);
    }
  }

  void show_meter(Dash dash) {
    feed.set_world(pack(World{}), {.phase = Phase::playing, .dashes = {dash}});
    scheduler.advance(Duration{1s} / 30);
  }

  ManualScheduler scheduler;
  Metrics metrics;
  Feed feed{scheduler, metrics};
  std::deque<FakeSocket> sockets;
  std::deque<Feed::Subscription> subscriptions;
  std::int64_t tick = 0;
};

TEST_F(FeedTest, CompactBoardGetsTenFramesASecondAndNoWorld) {
  stream_for_a_second();
  const FakeSocket& board = subscribe(Feed::Board::compact);
  for (int second = 0; second < 10; ++second) stream_for_a_second();
  EXPECT_NEAR(board.frames.size(), 100, 2);
  EXPECT_TRUE(board.all<World>().empty());
}

TEST_F(FeedTest, TenThousandBoardsGetTheSameFramesInHalfAsManyPackets) {
  const FakeSocket& first = subscribe(Feed::Board::compact);
  stream_for_a_second();
  const std::size_t frame_size = first.frames.back().size();
  for (int count = 1; count < 10'000; ++count) subscribe(Feed::Board::compact);
  stream_for_a_second();
  const std::size_t before = first.frames.size();
  stream_for_a_second();
  EXPECT_EQ(first.frames.size() - before, 5);
  EXPECT_EQ(first.frames.back().size(), 2 * frame_size);
}

TEST_F(FeedTest, PlayerGetsTheStatusOnEachChangeAndNoWorld) {
  const FakeSocket& player = subscribe(Feed::Board::none);
  stream_for_a_second();
  show(Phase::playing, 1);
  scheduler.advance();
  EXPECT_EQ(player.all<Status>().size(), 3);
  EXPECT_EQ(player.latest<Status>().scores, std::vector{1});
  EXPECT_EQ(player.messages.size(), 3);
}

TEST_F(FeedTest, OfFourTeamsAPlayerIsToldOfTheirOwnScoreAndAWatcherOfAll) {
  struct Member final : Feed::StatusSender {
    void send_status(const Packet& status) override { socket.send(status); }
    int team() const override { return 2; }
    FakeSocket socket;
  } member;
  const auto show_scores = [this](std::vector<int> scores) {
    feed.set_world(pack(World{}), {.phase = Phase::playing, .scores = std::move(scores)});
    scheduler.advance(1s);
  };
  show_scores({0, 0, 0, 0});
  const Feed::Subscription subscription{feed, member.socket, Feed::Board::none, &member};
  const FakeSocket& watcher = subscribe(Feed::Board::none);

  show_scores({1, 0, 0, 0});
  EXPECT_EQ(member.socket.messages.size(), 1);
  EXPECT_EQ(watcher.messages.size(), 2);
  show_scores({1, 0, 1, 0});
  EXPECT_EQ(member.socket.latest<Status>().scores, (std::vector{1, 0, 1, 0}));
  show_scores({1, 0, 1});
  show_scores({2, 0, 1});
  EXPECT_EQ(member.socket.latest<Status>().scores, (std::vector{2, 0, 1}));
}

TEST_F(FeedTest, MeterProgressComesInStepsAndItsStateAtOnce) {
  const FakeSocket& player = subscribe(Feed::Board::none);
  for (int frame = 0; frame < 240; ++frame) show_meter({.charge = frame / 240.0, .cheer = frame % 2 * 0.5});
  EXPECT_NEAR(player.all<Status>().size(), 12, 1);
  for (const Dash dash : {Dash{.charge = 1}, Dash{.on = true}, Dash{}}) {
    show_meter(dash);
    EXPECT_EQ(player.latest<Status>().dashes, std::vector{dash});
  }
}

TEST_F(FeedTest, WaveringCheerCostsFourStatusesASecond) {
  const FakeSocket& player = subscribe(Feed::Board::none);
  for (int frame = 0; frame < 150; ++frame) show_meter({.charge = 1, .cheer = frame % 2 * 0.5});
  EXPECT_NEAR(player.all<Status>().size(), 21, 2);
}

TEST_F(FeedTest, MetersAndHintsStayWithinTheBudgetOfAFullServer) {
  metrics.players = 10'000;
  const FakeSocket& player = subscribe(Feed::Board::none);
  for (int frame = 0; frame < 150; ++frame) {
    show_meter({.on = frame % 2 == 0});
    feed.spread_status_soon(200ms);
  }
  EXPECT_NEAR(player.all<Status>().size(), 12, 1);
}

TEST_F(FeedTest, EveryoneHearsSomethingInEachTenSeconds) {
  for (int count = 0; count < 100; ++count) subscribe(Feed::Board::none);
  for (int round = 0; round < 3; ++round) {
    for (FakeSocket& socket : sockets) socket.messages.clear();
    scheduler.advance(10s);
    for (const FakeSocket& socket : sockets) ASSERT_FALSE(socket.messages.empty());
  }
}

TEST_F(FeedTest, HeartbeatComesOnlyWhenItIsNeeded) {
  const FakeSocket& player = subscribe(Feed::Board::none);
  for (int score = 1; score <= 10; ++score) {
    show(Phase::playing, score);
    scheduler.advance(3s);
  }
  EXPECT_EQ(player.messages.size(), 11);
  for (int pause = 0; pause < 100; ++pause) {
    scheduler.advance(pause * 97ms);
    show(Phase::playing, 100 + pause);
    scheduler.advance(1ms);
    const std::size_t before = player.messages.size();
    scheduler.advance(10s);
    ASSERT_GT(player.messages.size(), before) << pause;
  }
}

TEST_F(FeedTest, ScreenGetsEveryWorldWhileALargeCrowdGetsFewerButTheNewest) {
  for (int count = 0; count < 2000; ++count) subscribe(Feed::Board::crowd);
  const FakeSocket& screen = subscribe(Feed::Board::screen);
  scheduler.advance(1s);
  stream_for_a_second();
  scheduler.advance(200ms);
  EXPECT_EQ(screen.all<World>().size(), 30);
  EXPECT_NEAR(sockets.front().all<World>().size(), 10, 2);
  EXPECT_EQ(sockets.front().latest<World>().tick, tick);
}

TEST_F(FeedTest, ReaderWhoLagsSkipsToTheNewestWorld) {
  FakeSocket& watcher = subscribe(Feed::Board::crowd);
  watcher.lags = true;
  stream_for_a_second();
  watcher.lags = false;
  subscriptions.front().catch_up();
  ASSERT_EQ(watcher.all<World>().size(), 1);
  EXPECT_EQ(watcher.latest<World>().tick, tick);
}

TEST_F(FeedTest, NewcomerGetsNoWorldOfADisplayThatHasLeft) {
  show();
  feed.clear_world();
  const FakeSocket& watcher = subscribe(Feed::Board::crowd);
  EXPECT_EQ(watcher.latest<Status>().phase, Phase::waiting);
  EXPECT_TRUE(watcher.all<World>().empty());
}

}  // namespace
}  // namespace crowdsnake::server
