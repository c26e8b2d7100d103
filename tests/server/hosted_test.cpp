// Hosted rooms on one server, on a clock that the tests hold.
#include <gtest/gtest.h>

#include <deque>
#include <fstream>
#include <sstream>

#include "server/room/rooms.hpp"
#include "shared/replay/replay.hpp"
#include "tests/server/fakes.hpp"

namespace crowdsnake::server {
namespace {

using Name = Command::Name;

class HostedTest : public testing::Test {
 protected:
  std::shared_ptr<Room> open(const std::string& opener = "") {
    return rooms->open_hosted(opener, parse_room_url("example.org/snake")).value();
  }

  void start_round() {
    room->attach_console(stage, {.is_stage = true});
    room->obey({Name::start});
    scheduler.advance(4s);
  }

  World world() const { return std::get<World>(decode(*room->latest(true).world.text)); }

  ManualScheduler scheduler;
  TestServer server{scheduler};
  FakeSocket stage;
  std::deque<FakeSocket> phones;
  std::optional<Rooms> rooms{server.services};
  std::shared_ptr<Room> room = open();
};

TEST_F(HostedTest, RoomWithNobodyThereDoesNothingUntilSomeoneComes) {
  room->obey({Name::bots, "50"});
  room->obey({Name::lock});
  scheduler.advance(10s);
  scheduler.runs = 0;
  scheduler.advance(9min);
  EXPECT_EQ(scheduler.runs, 0);

  room->attach_console(stage, {.is_stage = true});
  EXPECT_EQ(stage.all<Status>().front().phase, Phase::lobby);
  EXPECT_EQ(stage.latest<Tally>().players(), 50);
  EXPECT_TRUE(stage.latest<World>().locked);
}

TEST_F(HostedTest, RoomClosesAnHourAfterTheLastVisitorAndLeavesNoFile) {
  room->obey({Name::renew});
  scheduler.advance(59min);
  EXPECT_TRUE(rooms->find(room->code()));
  scheduler.advance(2min);
  EXPECT_FALSE(rooms->find(room->code()));
  for (const auto& entry : std::filesystem::recursive_directory_iterator{server.folder.path()}) {
    EXPECT_FALSE(entry.is_regular_file()) << entry.path();
  }
}

TEST_F(HostedTest, ForgottenPadKeepsARoomOpenOnlyForHalfADay) {
  HostedRecord record{.seen = 100'000, .host_seen = 100'000};
  EXPECT_EQ(closing_time(record), 100'000 + 3600);
  record.seen += 50'000;
  EXPECT_EQ(closing_time(record), 100'000 + 12 * 3600);
}

TEST_F(HostedTest, RoundPausesWhenItsStageLeavesAndGoesOnAfterAReload) {
  start_round();
  room->detach_console(stage);
  scheduler.advance(100ms);
  const World paused = world();
  EXPECT_EQ(paused.phase, Phase::paused);

  scheduler.advance(8s);
  room->attach_console(stage, {.is_stage = true});
  scheduler.advance(100ms);
  EXPECT_EQ(world().phase, Phase::countdown);
  EXPECT_EQ(world().tick, paused.tick);
}

TEST_F(HostedTest, RoundStaysPausedForAStageThatComesLateOrWhenTheHostHasSaidSo) {
  start_round();
  for (const bool comes_late : {true, false}) {
    room->detach_console(stage);
    scheduler.advance(comes_late ? 1min : 1s);
    if (!comes_late) room->obey({Name::pause});
    room->attach_console(stage, {.is_stage = true});
    scheduler.advance(1s);
    EXPECT_EQ(world().phase, Phase::paused);
    room->obey({Name::resume});
    scheduler.advance(4s);
    EXPECT_EQ(world().phase, Phase::playing);
  }
}

TEST_F(HostedTest, StageThatStopsAnsweringHasLeftAndItsKeysWithIt) {
  start_round();
  room->obey({.name = Name::press, .buttons = static_cast<int>(Buttons{Button::up}.mask())});
  scheduler.advance(3s);
  EXPECT_EQ(world().desk.value_or(Tally{}).voters(), 1);
  stage.lags = true;
  scheduler.advance(2s);
  EXPECT_EQ(world().phase, Phase::paused);
  EXPECT_EQ(world().desk.value_or(Tally{}).voters(), 0);
}

TEST_F(HostedTest, StageMissesNoEventWhicheverTickItFallsOn) {
  room->attach_console(stage, {.is_stage = true});
  room->obey({Name::mode, "classic"});
  constexpr int rounds = 3;
  for (int round = 0; round < rounds; ++round) {
    room->obey({Name::start});
    scheduler.advance(15s);
  }
  std::map<Event::Kind, int> heard;
  for (const World& shown : stage.all<World>()) {
    for (const Event& event : shown.events) ++heard[event.kind];
  }
  EXPECT_EQ(heard[Event::Kind::began], rounds);
  EXPECT_EQ(heard[Event::Kind::ended], rounds);
}

TEST_F(HostedTest, BusyServerShowsFewerWorldsOfARoundThatIsNoSlower) {
  start_round();
  server.services.metrics.matches += HostedMatch::most_at_full_rate;
  scheduler.advance(1s);
  const std::int64_t tick = world().tick;
  stage.messages.clear();
  for (const Button button : {Button::up, Button::left, Button::down, Button::right}) {
    FakeSocket& phone = phones.emplace_back();
    room->vote(room->attach_player(phone, "", {"10.0.0.9"}, false).value_or(Room::Seat{}), button, scheduler.now());
    scheduler.advance(45ms);
    EXPECT_EQ(stage.latest<Tally>().voters(), phones.size());
  }
  scheduler.advance(1s - 4 * 45ms);
  EXPECT_EQ(stage.all<World>().size(), 12);
  EXPECT_EQ(world().tick, tick + ticks_per_second);
}

TEST_F(HostedTest, JoinUrlFollowsTheStageButNeverToAnotherRoom) {
  const std::string url = "https://school.example/games/r/" + room->code() + "/";
  room->obey({Name::address, url});
  room->obey({Name::address, "https://school.example/games/r/OTHER1/"});
  scheduler.advance(100ms);
  EXPECT_EQ(world().join_url, url);
}

TEST_F(HostedTest, BotsAreLimitedInARoomWithoutAKeyAndInTheServer) {
  EXPECT_EQ(decode(*open("10.0.0.1")->obey({Name::bots, "101"}).text), Message{refusal::bots_full.error()});
  for (int count = 0; count < HostedMatch::most_bots_in_server / 1000; ++count) {
    EXPECT_FALSE(open()->obey({Name::bots, "1000"}));
  }
  EXPECT_TRUE(room->obey({Name::bots, "1"}));
}

TEST_F(HostedTest, RemovedBotIsGoneAndTheOthersPlayOn) {
  room->obey({Name::bots, "3"});
  start_round();
  room->obey({.name = Name::remove, .whom = {.client = 2}});
  scheduler.advance(1s);
  EXPECT_EQ(stage.latest<Tally>().players(), 2);
  room->obey({Name::bots, "0"});
  scheduler.advance(1s);
  EXPECT_EQ(stage.latest<Tally>().players(), 0);
}

TEST_F(HostedTest, DamagedFileCostsOnlyItsOwnRoom) {
  const std::string code = room->code();
  room.reset();
  rooms.reset();
  std::ofstream{server.services.state.hosted_path(1) / "BROKEN.json"} << R"({"type":"hosted","version":1,"ope)";
  rooms.emplace(server.services);
  EXPECT_TRUE(rooms->find(code));
  EXPECT_FALSE(rooms->find("BROKEN"));
}

TEST_F(HostedTest, RevocationEndsEveryEarlierPassAndNoLaterOneEvenInTheSameInstant) {
  Passes& passes = server.services.passes;
  constexpr Stamp now = 1'800'000'000'000'500;
  std::string earlier = passes.issue(now, false);
  for (const Stamp time : {now, now, now - 5'000'000}) {
    const std::string later = passes.issue(time, true);
    EXPECT_EQ(passes.judge(earlier), &refusal::revoked);
    EXPECT_EQ(passes.judge(later), nullptr);
    earlier = later;
  }
}

TEST_F(HostedTest, DamagedRevocationBringsNoPassBack) {
  Passes& passes = server.services.passes;
  const std::string old = passes.issue(1'000'000, false);
  std::ofstream{server.services.state.passes_path()} << "{";
  EXPECT_EQ(passes.judge(old), &refusal::revoked);
  EXPECT_EQ(passes.judge(passes.issue(2'000'000, false)), nullptr);
  EXPECT_EQ(passes.judge(old), &refusal::revoked);
}

// Plays a round in which some of the counts change on each tick.
Tape tape_of(const Settings& settings, double change_chance) {
  Random random{settings.seed};
  Match match{settings, {.every_tick = false}};
  match.set_connected(true);
  match.obey({Name::start});
  TapeRecorder recorder;
  Tally tally{.team_count = team_count(settings)};
  for (;;) {
    for (int team = 0; team < tally.team_count; ++team) {
      for (int& count : tally.teams[team].votes) count = random.chance(change_chance) ? random.below(5000) : count;
    }
    for (const recording::Entry& entry : match.step(tally).recording) {
      if (const std::optional<Tape> tape = recorder.take(entry, 1h)) return *tape;
    }
  }
}

Replay read_back(const Tape& tape) {
  std::istringstream file{replay_of(tape)};
  return read_replay(file);
}

TEST(Tape, GivesAReplayThatChecksOutInEveryMode) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const auto mode = static_cast<Mode>(seed % names_of(Mode{}).size());
    const Replay replay = read_back(tape_of({.mode = mode, .seed = seed, .round_seconds = 3, .teams = 3}, 0.02));
    EXPECT_TRUE(replay.result) << seed;
    EXPECT_EQ(find_mismatch(replay), std::nullopt) << seed;
  }
}

TEST(Tape, OfARoundWithTooManyChangesIsCutShortAndOlderOnesMakeWay) {
  const Tape tape = tape_of({.mode = Mode::teams, .round_seconds = 17, .teams = max_teams}, 1);
  EXPECT_LT(tape.changes.size(), Tape::most_changes + 200);
  const Replay replay = read_back(tape);
  EXPECT_FALSE(replay.result);
  EXPECT_EQ(find_mismatch(replay), std::nullopt);

  Tapes tapes;
  for (int count = 0; count < 5; ++count) tapes.add(tape);
  EXPECT_EQ(tapes.list().size(), 1);
}

}  // namespace
}  // namespace crowdsnake::server
