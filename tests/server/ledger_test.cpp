// Points after they have left the ballot box: the ledger, and the scorekeeper that fills it.
#include <gtest/gtest.h>

#include <algorithm>

#include "server/room/rooms.hpp"
#include "shared/game/teams.hpp"
#include "shared/protocol/player_name.hpp"
#include "tests/server/fakes.hpp"

namespace crowdsnake::server {
namespace {

bool nobody_is_out(std::uint64_t /*id*/) { return false; }

TEST(Ledger, PartsGiveTheSameRanksInAnyOrderAndHoweverOften) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    std::map<std::uint64_t, int> totals;
    std::vector<LedgerRecord> parts;
    for (int round = 1; round <= 4; ++round) {
      for (std::uint64_t id = 1; id <= 12; ++id) {
        if (random.chance(0.3)) continue;
        totals[id] += random.below(4);
        const Ledger::Line line{
            .id = id, .number = static_cast<std::int64_t>(id), .points = totals[id], .round = round};
        parts.push_back({.match = 9, .round = round, .lines = {line}});
      }
    }
    Ledger ledger;
    const auto count = static_cast<int>(parts.size());
    for (int repeat = 0; repeat < count; ++repeat) ledger.merge(parts[random.below(count)]);
    std::ranges::reverse(parts);
    for (const LedgerRecord& part : parts) ledger.merge(part);
    ledger.rank(nobody_is_out);

    ASSERT_EQ(ledger.ranked(), totals.size());
    for (const auto& total : totals) {
      const auto better = std::ranges::count_if(totals, [&](const auto& other) { return other.second > total.second; });
      EXPECT_EQ(ledger.rank_of(ledger.find(total.first)->points), better + 1);
    }
  }
}

TEST(Ledger, HonoursGoToNobodyWhoIsOutHasNothingOrMissedTheRound) {
  Ledger ledger;
  ledger.merge({.match = 1,
                .round = 2,
                .lines = {{.id = 1, .number = 1, .points = 900, .round = 2, .first_turns = 9},
                          {.id = 2, .number = 2, .points = 500, .round = 1, .cheers = 50},
                          {.id = 3, .number = 3, .points = 400, .round = 2, .team = 1, .first_turns = 2},
                          {.id = 4, .number = 4, .points = 0, .round = 2},
                          {.id = 5, .number = 5, .points = 999, .simulated = true, .round = 1}}});
  ledger.rank([](std::uint64_t id) { return id == 1; });
  const Honours expected{1, 2, {{player_name(2), 0, 500}, {player_name(3), 1, 400}}, {{"turns", player_name(3), 1}}};
  EXPECT_EQ(ledger.honours(), expected);
  EXPECT_EQ(ledger.ranked(), 3);
}

TEST(Status, WithAPlayersOwnPartReadsAsIfItHadBeenWrittenWhole) {
  const Status plain{.phase = Phase::playing, .scores = {3, 4}};
  for (const Say say : {Say::counts, Say::earning, Say::resting}) {
    Status own = plain;
    own.points = 412;
    own.say = say;
    EXPECT_EQ(personalise(encode(plain), own.points, say), encode(own));
  }
}

class ScorekeeperTest : public testing::Test {
 protected:
  ScorekeeperTest() { seat = room.attach_player(phone, "", {"10.0.0.9"}, false); }

  // The player steers straight for the food, which earns 10 points a second.
  void show(Phase phase, RoundId round, int seconds) {
    World world{.phase = phase, .snakes = {{.links = {{0, 0}}}}, .food = {{.at = {900, 0}}}, .round_id = round};
    for (int frame = 0; frame <= 10 * seconds; ++frame) {
      if (phase == Phase::playing) tick += 6;
      world.tick = tick;
      room.vote(seat.value_or(Room::Seat{}), Button::right, scheduler.now());
      room.show(world, encode(world));
      scheduler.advance(100ms);
    }
  }

  void begin(RoundId round) {
    tick = 0;
    show(Phase::countdown, round, 1);
  }

  int points_in_results() {
    std::uint32_t edition = 0;
    room.send_status(seat.value_or(Room::Seat{}), phone, room.latest(false).status, edition);
    return phone.latest<Report>().points;
  }

  ManualScheduler scheduler;
  TestServer server{scheduler};
  FakeSocket phone;
  Rooms rooms{server.services};
  Room& room = *rooms.find("");
  std::optional<Room::Seat> seat;
  std::int64_t tick = 0;
};

TEST_F(ScorekeeperTest, ResultsKeepAPlayersTeamAfterARoundWithOneSnake) {
  room.set_teams({2});
  room.pick_team(seat.value_or(Room::Seat{}), 1);
  for (const Phase phase : {Phase::playing, Phase::results}) {
    const World world{.phase = phase, .snakes = {{.team = 0}, {.team = 1}}, .round_id = RoundId{5, 1}};
    room.show(world, encode(world));
  }
  room.set_teams({1});
  begin({5, 2});
  show(Phase::results, {5, 2}, 1);
  const std::string line = player_name(1) + "," + std::string{look_of(1).name} + ",0,2,";
  EXPECT_NE(room.results_csv().value_or("").find(line), std::string::npos);
}

TEST_F(ScorekeeperTest, RoundsAddUpAPauseEarnsNothingAndAnAbandonedRoundIsForgotten) {
  begin({5, 1});
  show(Phase::playing, {5, 1}, 2);
  show(Phase::paused, {5, 1}, 5);
  show(Phase::countdown, {5, 1}, 3);
  show(Phase::playing, {5, 1}, 1);
  show(Phase::results, {5, 1}, 1);
  EXPECT_EQ(points_in_results(), 30);

  begin({5, 2});
  show(Phase::playing, {5, 2}, 7);
  begin({5, 2});
  show(Phase::playing, {5, 2}, 4);
  show(Phase::results, {5, 2}, 1);
  EXPECT_EQ(points_in_results(), 70);
}

TEST_F(ScorekeeperTest, NewMatchStartsAtZeroAndTheLastResultsStayUntilItHasItsOwn) {
  begin({5, 1});
  show(Phase::playing, {5, 1}, 2);
  show(Phase::results, {5, 1}, 1);
  const std::optional<std::string> results = room.results_csv();
  ASSERT_TRUE(results);

  begin({6, 1});
  show(Phase::playing, {6, 1}, 1);
  EXPECT_EQ(room.results_csv(), results);
  show(Phase::results, {6, 1}, 1);
  EXPECT_EQ(points_in_results(), 10);
}

TEST(SavedNumbers, GoOnAfterARestartAndBeginAnewOnALaterOccasion) {
  ManualScheduler scheduler;
  TestServer server{scheduler};
  Ticket last;
  SavedNumbers first{server.services, ""};
  for (int count = 0; count < 500; ++count) first.assign(last);

  Ticket next;
  SavedNumbers restarted{server.services, ""};
  restarted.assign(next);
  EXPECT_TRUE(restarted.honours(last));
  EXPECT_GT(next.number, last.number);

  scheduler.advance(11min);
  SavedNumbers later{server.services, ""};
  later.assign(next);
  EXPECT_FALSE(later.honours(last));
  EXPECT_EQ(next.number, 1);
}

}  // namespace
}  // namespace crowdsnake::server
