// Real rooms and relays, on a bus and a clock that the tests hold.
#include <gtest/gtest.h>

#include <deque>

#include "server/cluster/relays.hpp"
#include "server/room/rooms.hpp"
#include "shared/game/hints.hpp"
#include "tests/server/fakes.hpp"

namespace crowdsnake::server::cluster {
namespace {

class ClusterTest : public testing::Test {
 protected:
  // Notes arrive a millisecond later, as text.
  struct Member final : Bus {
    Member(ClusterTest& owner, std::uint64_t own_id) : test(owner), id(own_id), server(owner.scheduler) {
      auto made = std::make_unique<Relays>(owner.scheduler, *this, owner.numbers);
      relays = made.get();
      server.services.cluster = std::move(made);
      rooms = std::make_unique<Rooms>(server.services);
    }

    void send(Note note, std::uint64_t to) override {
      note.sender = id;
      if (!is_connected) return;
      test.on_their_way.emplace_back(write_note(note), to);
      test.delivery.by(test.scheduler.now() + 1ms);
    }

    Room& room() const { return *rooms->find(""); }

    ClusterTest& test;
    std::uint64_t id;
    bool is_connected = true;
    TestServer server;
    Relays* relays = nullptr;
    std::unique_ptr<Rooms> rooms;
  };

  struct Phone {
    FakeSocket socket;
    std::optional<Room::Seat> seat;

    std::string token() const { return socket.latest<Welcome>().token; }
  };

  ClusterTest() {
    for (std::uint64_t id = 1; id <= 3; ++id) servers.emplace_back(*this, id);
    servers[0].room().attach_display(display, "10.0.0.1");
    scheduler.advance(1s);
  }

  void deliver() {
    const auto notes = std::move(on_their_way);
    on_their_way.clear();
    for (const auto& [text, to] : notes) {
      largest_note = std::max(largest_note, text.size());
      const std::optional<Note> note = read_note(text);
      ASSERT_TRUE(note) << text;
      if (const auto* part = std::get_if<note::DoorPart>(&note->body)) {
        listed_by_locks += part->door.admitted.size() + part->door.unadmitted.size();
      }
      for (const Member& member : servers) {
        const bool is_meant = to == Bus::everyone ? member.id != note->sender : member.id == to;
        if (is_meant && member.is_connected) member.relays->deliver(*note);
      }
    }
  }

  Phone& join(int server, Buttons vote = {}, const std::string& token = "") {
    Phone& phone = phones.emplace_back();
    Room& room = servers[server].room();
    phone.seat = room.attach_player(phone.socket, token, {"10.0.0.9"}, false);
    if (phone.seat && vote.any()) room.vote(*phone.seat, vote, scheduler.now());
    scheduler.advance(100ms);
    return phone;
  }

  void reconnect(int server) {
    servers[server].is_connected = true;
    servers[server].relays->catch_up();
    scheduler.advance(1s);
  }

  TeamTally counts(int team = 0) const { return display.latest<Tally>().teams.at(team); }

  ManualScheduler scheduler;
  Numbers numbers;
  std::vector<std::pair<std::string, std::uint64_t>> on_their_way;
  std::size_t largest_note = 0;
  std::size_t listed_by_locks = 0;
  Timer delivery{scheduler, [this] { deliver(); }};
  FakeSocket display;
  std::deque<Phone> phones;
  std::deque<Member> servers;
};

class HostedClusterTest : public ClusterTest {
 protected:
  HostedClusterTest() {
    code = servers[0].rooms->open_hosted("", std::nullopt).value()->code();
    scheduler.advance(100ms);
  }

  Room& at(int server) const { return *servers[server].rooms->find(code); }

  FakeSocket& open_stage(int server) {
    FakeSocket& stage = phones.emplace_back().socket;
    at(server).attach_console(stage, {.is_stage = true});
    scheduler.advance(1s);
    return stage;
  }

  std::vector<int> leaders() const {
    std::vector<int> found;
    for (int server = 0; server < std::ssize(servers); ++server) {
      if (at(server).hosted()->runs()) found.push_back(server);
    }
    return found;
  }

  std::string code;
};

TEST_F(HostedClusterTest, MatchAtRestWakesWhereItWasForAStageAnywhere) {
  const FakeSocket& first = open_stage(1);
  at(1).obey({Command::Name::start});
  scheduler.advance(5s);
  at(1).detach_console(first);
  scheduler.advance(1min);
  EXPECT_TRUE(leaders().empty());

  const auto world = open_stage(2).latest<World>();
  EXPECT_EQ(leaders(), std::vector{0});
  EXPECT_EQ(world.phase, Phase::paused);
  EXPECT_GT(world.tick, 0);
}

TEST_F(HostedClusterTest, OneServerTakesOverWithTheSettingsAndGivesWayIfTheFirstWasOnlyAway) {
  open_stage(0);
  const FakeSocket& stage = open_stage(1);
  open_stage(2);
  at(1).obey({Command::Name::mode, "teams"});
  at(1).obey({Command::Name::start});
  scheduler.advance(1s);

  servers[0].is_connected = false;
  scheduler.advance(3s);
  EXPECT_EQ(leaders().size(), 2);
  EXPECT_EQ(stage.latest<World>().phase, Phase::lobby);
  EXPECT_EQ(stage.latest<World>().mode, Mode::teams);

  reconnect(0);
  EXPECT_EQ(leaders(), std::vector{0});
  EXPECT_EQ(stage.latest<World>().phase, Phase::playing);
}

TEST_F(HostedClusterTest, ServerThatWasAwayBringsNoClosedRoomBack) {
  servers[2].is_connected = false;
  at(1).obey({Command::Name::close});
  scheduler.advance(1s);
  reconnect(2);
  for (const Member& member : servers) EXPECT_FALSE(member.rooms->find(code));
}

TEST_F(HostedClusterTest, EveryServerHasTheReplay) {
  open_stage(2);
  at(2).obey({Command::Name::mode, "classic"});
  at(2).obey({Command::Name::start});
  scheduler.advance(15s);
  const auto tape = at(2).hosted()->tapes().find(std::nullopt);
  ASSERT_TRUE(tape);
  EXPECT_EQ(replay_of(*tape), replay_of(*at(0).hosted()->tapes().find(std::nullopt)));
}

using RoomRelayTest = ClusterTest;
using SharedDoorTest = ClusterTest;

TEST_F(RoomRelayTest, LeaderAddsUpAllVotesAndDropsThoseOfASilentMember) {
  join(0, Button::up);
  join(1, Button::up);
  join(2, Button::left);
  EXPECT_EQ(counts(), votes({{Direction::up, 2}, {Direction::left, 1}}).teams[0]);

  servers[2].is_connected = false;
  scheduler.advance(1s);
  EXPECT_EQ(counts().players, 3);
  scheduler.advance(800ms);
  EXPECT_EQ(counts(), votes({{Direction::up, 2}}).teams[0]);
}

TEST_F(RoomRelayTest, MembersFollowTheDisplaysWorldAndTeamsAndPassCommandsOn) {
  for (int count = 0; count < max_teams; ++count) join(1);
  servers[0].room().set_teams({max_teams});
  servers[0].room().show(World{}, encode(World{.tick = 7}));
  EXPECT_FALSE(servers[2].room().obey({Command::Name::pause}));
  scheduler.advance(100ms);

  EXPECT_EQ(counts(max_teams - 1).players, 1);
  EXPECT_EQ(*servers[2].room().latest(true).world.text, encode(World{.tick = 7}));
  EXPECT_EQ(display.latest<Command>().name, Command::Name::pause);

  servers[0].room().detach_display(display);
  scheduler.advance(10ms);
  EXPECT_FALSE(servers[2].room().latest(true).world);
}

TEST_F(RoomRelayTest, EveryServerKeepsTheSecretAndGivesHintsAndTheHonoursSumUpAll) {
  for (int server = 0; server < 3; ++server) join(server);
  std::vector<std::int64_t> clients;
  std::ranges::transform(phones, std::back_inserter(clients),
                         [](const Phone& phone) { return phone.socket.latest<Welcome>().client; });
  World world{.mode = Mode::fog, .snakes = {{.links = {{0, 0}}}}, .fog = true, .secret = Secret{{900, 0}, 77}};
  const auto show = [&](Phase phase) {
    world.phase = phase;
    servers[0].room().show(world, encode(world));
    scheduler.advance(500ms);
  };

  show(Phase::playing);
  for (int server = 0; server < 3; ++server) {
    Room& room = servers[server].room();
    EXPECT_EQ(std::get<World>(decode(*room.latest(true).world.text)).secret, std::nullopt);
    Phone& phone = phones[server];
    std::uint32_t edition = 0;
    room.send_status(phone.seat.value_or(Room::Seat{}), phone.socket, room.latest(false).status, edition);
    EXPECT_EQ(phone.socket.latest<Status>().hint, hint_for(90, 77, clients[server]));
  }
  show(Phase::results);
  EXPECT_EQ(display.latest<Honours>().hints, sum_up_hints(77, clients));
}

TEST_F(RoomRelayTest, PlayerWhoChangesServerInARoundWithOneSnakeKeepsTheirTeam) {
  const auto deal = [this](int count) {
    servers[0].room().set_teams({count});
    scheduler.advance(1s);
  };
  deal(3);
  for (int count = 0; count < 3; ++count) join(1);
  ASSERT_EQ(phones[2].socket.latest<Welcome>().team, 2);
  deal(1);
  const Phone& moved = join(2, {}, phones[2].token());
  EXPECT_EQ(moved.socket.latest<Welcome>().team, 0);
  deal(3);
  EXPECT_EQ(moved.socket.latest<Welcome>().team, 2);
  for (int team = 0; team < 3; ++team) EXPECT_EQ(counts(team).players, 1);
}

TEST_F(RoomRelayTest, NewerDisplayTakesTheLead) {
  join(0, Button::up);
  FakeSocket newer;
  servers[1].room().attach_display(newer, "10.0.0.2");
  scheduler.advance(100ms);
  EXPECT_EQ(display.refused, "replaced");
  EXPECT_EQ(newer.latest<Tally>().voters(), 1);
}

TEST_F(RoomRelayTest, PlayerWhoMovesCountsOnceAndKeepsTheVote) {
  const Phone& older = join(1, Button::down);
  join(2, {}, older.token());
  EXPECT_EQ(older.socket.refused, "replaced");
  EXPECT_EQ(counts(), votes({{Direction::down, 1}}).teams[0]);
}

TEST_F(RoomRelayTest, DisplayOpensItsRoomOnEveryServer) {
  FakeSocket teacher;
  servers[1].rooms->open("K7M2XP")->attach_display(teacher, "10.0.0.2");
  scheduler.advance(10ms);
  EXPECT_TRUE(servers[2].rooms->find("K7M2XP"));
}

TEST_F(SharedDoorTest, ChangesOnBothSidesOfASplitHold) {
  const Phone& pupil = join(2);
  const Phone& troll = join(1);
  servers[1].is_connected = false;
  servers[0].room().obey({Command::Name::lock});
  servers[1].room().obey({.name = Command::Name::remove, .whom = {.client = troll.socket.latest<Welcome>().client}});
  scheduler.advance(5s);
  reconnect(1);

  for (const int server : {0, 1, 2}) {
    EXPECT_EQ(join(server).socket.refused, "locked");
    EXPECT_EQ(join(server, {}, troll.token()).socket.refused, "removed");
    EXPECT_TRUE(join(server, {}, pupil.token()).seat);
  }
}

TEST_F(SharedDoorTest, MemberThatMissedAnUnlockingUnawaresLearnsOfItFromTheLeadersDigest) {
  servers[0].room().obey({Command::Name::lock});
  scheduler.advance(100ms);
  servers[2].is_connected = false;
  servers[1].room().obey({Command::Name::unlock});
  scheduler.advance(100ms);
  EXPECT_FALSE(join(2).seat);
  servers[2].is_connected = true;
  scheduler.advance(400ms);
  EXPECT_TRUE(join(2).seat);
  EXPECT_TRUE(join(0).seat);
}

TEST_F(SharedDoorTest, LockListsNobodyAndStillKnowsOnAnyServerWhoWasThereLately) {
  Room& room = servers[1].room();
  const Phone& gone = join(1);
  scheduler.advance(2s);
  room.detach_player(*gone.seat, gone.socket, false);
  std::vector<Phone*> crowd;
  while (crowd.size() < 30) crowd.push_back(&join(1));
  const auto stay = [&](Duration time) {
    for (; time > 0s; time -= 10s) {
      scheduler.advance(10s);
      std::uint32_t edition = 0;
      for (Phone* phone : crowd) room.send_status(*phone->seat, phone->socket, pack(Status{}), edition);
    }
  };
  stay(14min);
  const Phone& sleeper = *crowd.back();
  room.detach_player(*sleeper.seat, sleeper.socket, false);
  stay(9min + 50s);
  servers[0].room().obey({Command::Name::lock});
  scheduler.advance(100ms);

  EXPECT_EQ(listed_by_locks, 0);
  for (const Phone* phone : crowd) EXPECT_TRUE(join(2, {}, phone->token()).seat);
  EXPECT_EQ(join(2, {}, gone.token()).socket.refused, "locked");
}

TEST_F(SharedDoorTest, LongListTravelsInNotesThatNatsTakes) {
  constexpr std::uint64_t first = std::uint64_t{1} << 63;
  constexpr std::uint64_t last = first + 50'000;
  DoorRecord lock{.locked_at = 1};
  for (std::uint64_t id = first; id <= last; ++id) lock.admitted.insert(lock.admitted.end(), id);
  servers[1].is_connected = false;
  servers[0].relays->deliver({.body = note::DoorPart{lock}, .sender = 9});
  scheduler.advance(400ms);
  reconnect(1);
  EXPECT_TRUE(join(1, {}, servers[1].server.services.keys.token_for({.id = last}, "")).seat);
  EXPECT_FALSE(join(1).seat);
  EXPECT_LT(largest_note, 1 << 20);
}

TEST(Note, OfAnotherVersionOrAnUnknownTypeIsIgnored) {
  EXPECT_TRUE(read_note(write_note({.body = note::Resigned{}})));
  EXPECT_FALSE(read_note(write_note({.body = note::Resigned{}, .version = Note::current_version + 1})));
  EXPECT_FALSE(read_note(R"({"type":"later","version":3,"sender":1,"room":""})"));
  EXPECT_FALSE(read_note(write_note({.room = "../x", .body = note::Resigned{}})));
}

}  // namespace
}  // namespace crowdsnake::server::cluster
