#include <gtest/gtest.h>

#include "shared/protocol/outbox.hpp"
#include "shared/protocol/records.hpp"
#include "shared/protocol/vote.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

TEST(Vote, IsOneCharacterWithAnySpaceAround) {
  EXPECT_EQ(parse_vote("9"), Button::up | Button::right);
  EXPECT_EQ(parse_vote(" O\r\n"), Buttons::from_mask(31));
  for (const char* text : {"", " ", "P", "/", "11", "1 1", "up", "\xb1"})
    EXPECT_EQ(parse_vote(text), std::nullopt) << text;
}

TEST(Encode, WritesTheDocumentedForms) {
  EXPECT_EQ(encode(Welcome{12, 0, 2, "t", "Owl 12"}),
            R"({"type":"welcome","protocol":1,"client":12,"team":0,"teams":2,"token":"t","name":"Owl 12"})");
  EXPECT_EQ(encode(Status{}), R"({"type":"status","phase":"waiting"})");
  EXPECT_EQ(encode(Status{Phase::playing, Mode::teams, {3, 5}, 41.52}),
            R"({"type":"status","phase":"playing","mode":"teams","scores":[3,5],"seconds_left":41.5})");
  EXPECT_EQ(encode(votes({{Direction::up, 6}, {Direction::right, 1}})),
            R"({"type":"tally","teams":[{"players":7,"voters":7,"action":0,"votes":{"up":6,"up_right":0,"right":1,)"
            R"("down_right":0,"down":0,"down_left":0,"left":0,"up_left":0}}]})");
  EXPECT_EQ(encode(Result{Mode::teams, Pace::normal, 7, 5400, {31, 28}}),
            R"({"type":"result","mode":"teams","seed":7,"ticks":5400,"scores":[31,28]})");
}

TEST(Encode, KeepsTextAsTextAndWritesShortNumbers) {
  EXPECT_EQ(encode(Error{"\"\\\n", "ü\xff"}), R"({"type":"error","code":"\"\\\n","message":"ü�"})");
  const World world{.field = {1600, -0.04}, .food = {{{0.25, 1e9}, 47.96}}};
  EXPECT_NE(encode(world).find(R"([1600,0],"snakes":[],"food":[{"at":[0.3,1000000000],"reach":48,"team":null}]})"),
            std::string::npos)
      << encode(world);
}

TEST(Decode, TakesOnlyTheValuesThatAMatchsCommandsHave) {
  const auto is_taken = [](const std::string& name, const std::string& value) {
    return std::holds_alternative<Command>(
        decode(R"({"type":"command","name":")" + name + R"(","value":)" + value + "}"));
  };
  EXPECT_TRUE(is_taken("match", R"("class")"));
  EXPECT_FALSE(is_taken("match", R"("cup.toml")"));
  EXPECT_TRUE(is_taken("teams", "8"));
  EXPECT_FALSE(is_taken("teams", "1"));
  EXPECT_TRUE(is_taken("seconds", "0"));
  EXPECT_FALSE(is_taken("seconds", "3601"));
  EXPECT_TRUE(is_taken("resting", R"("off")"));
  EXPECT_FALSE(is_taken("rankings", R"("no")"));
}

TEST(Decode, ReadsHonours) {
  EXPECT_EQ(decode(R"({"type":"honours","match":9,"round":2,"best":[{"name":"Otter 312","team":0,"points":412}],)"
                   R"("awards":[{"award":"turns","name":"Heron 7","team":1}]})"),
            (Message{Honours{9, 2, {{"Otter 312", 0, 412}}, {{"turns", "Heron 7", 1}}}}));
}

TEST(Decode, ReadsWhatWasEncoded) {
  const auto check = [](const auto& message) {
    EXPECT_TRUE(decode(encode(message)) == Message{message}) << encode(message);
  };
  check(Welcome{12, 1, 2, "t"});
  check(Status{Phase::lobby, Mode::grid, {0}});
  check(Error{"full", "No."});
  check(Hello{"k", "r"});
  check(RoomInfo{"K7M2XP", "r", true, 9, "https://example.org/", {"http://10.0.0.2:8080/"}});
  check(Teams{2, true});
  check(Command{Command::Name::pace, "stream"});
  check(Command{.name = Command::Name::remove, .whom = {.client = 12}, .id = 3});
  check(Command{.name = Command::Name::readmit, .removal = 1'800'000'000'000'000});
  check(Error{"no_display", "No.", 4});
  check(Done{4});
  check(Watch{false});
  check(Watch{true, true});

  const RoomInfo::Player player{7, 1, Direction::up, "10.0.0.9"};
  RoomInfo room{.waiting = 3, .screen_key = "s"};
  room.details = {.find = 7,
                  .found = {player},
                  .addresses = {{"10.0.0.9", 4, 1, 3}},
                  .waves = {{7, "10.0.0.9", 12, 7, 20, 0.5}},
                  .removals = {{99, {.wave = 7}, 12}},
                  .problem = "No."};
  check(room);
}

TEST(Records, ReadWhatWasEncoded) {
  DoorRecord door{.locked_at = 9, .unlocked_at = 4, .admitted = {1, ~std::uint64_t{0}}, .renewed_at = 5};
  door.removals[7] = {.whom = {.address = "10.0.0.9"}, .ids = {2}, .unadmitted = {3}};
  door.removals[8].undone = true;
  door.shared_addresses = {"10.0.0.8"};
  EXPECT_TRUE(decode_door(encode(door)) == door);

  const GameRecord game{"http://h/",
                        1,
                        true,
                        "http://j/",
                        "r",
                        "s",
                        {Mode::grid},
                        {{}, Pace::stream},
                        true,
                        {Plan{"cup", 3, {{}}}, 4, 20, Level::hard, "uk", true, true, true, true, 7, 1, {3, 1, 0, 2}},
                        {.seconds = 9},
                        5,
                        6,
                        true};
  EXPECT_TRUE(decode_game(encode(game)) == game);
}

TEST(Records, NameWhatIsWrong) {
  const auto reason = [](std::string_view text) { return decode_door(text).error().reason; };
  EXPECT_EQ(reason(R"({"type":"door","version":1,"removed":[-1]})"), "removed must be a whole number from 0.");
  EXPECT_EQ(reason(R"({"type":"door","version":3})"), "version must be 1 or 2.");
}

TEST(Decode, IgnoresUnknownFieldsAndTypes) {
  EXPECT_TRUE(decode(R"({"type":"teams","count":2,"colour":{}})") == Message{Teams{2}});
  EXPECT_TRUE(std::holds_alternative<Unknown>(decode(R"({"type":"later"})")));
}

TEST(Decode, NamesWhatIsWrong) {
  const auto reason = [](std::string_view text) { return std::get<Malformed>(decode(text)).reason; };
  EXPECT_EQ(reason(R"({"type":"teams","count":9})"), "count must be a whole number from 1 to 8.");
  EXPECT_EQ(reason(R"({"type":"command","name":"pace","value":"warp"})"),
            "value must be one of: normal relaxed stream.");
  EXPECT_EQ(reason(R"({"type":"hello","key":7})"), "key must be a string.");
  EXPECT_EQ(reason(R"({"type":"world","mode":"coop","phase":"lobby","field":[1e300,1]})"), "field must be a number.");
  EXPECT_EQ(reason(R"({"type":"world","mode":"coop","phase":"lobby","field":[1,2,3]})"), "field must be [x, y].");
  EXPECT_EQ(reason(R"({"type":"world","mode":"coop","phase":"lobby","snakes":[7]})"), "snakes must be an object.");
  EXPECT_EQ(reason(""), not_json);
  EXPECT_EQ(reason("[]"), not_json);
  EXPECT_EQ(reason(std::string(100'000, '[')), not_json);
  EXPECT_EQ(reason(std::string{R"({"type":"later"})"} + '\0' + "\xff"), not_json);
}

TEST(Outbox, KeepsOnlyTheNewestWorldButEveryCommand) {
  Outbox outbox;
  for (int tick = 1; tick <= 3; ++tick) {
    ASSERT_TRUE(outbox.push(pack(World{.tick = tick})));
    ASSERT_TRUE(outbox.push(pack(Command{})));
  }
  std::vector<std::string> sent;
  while (const Packet packet = outbox.pop()) sent.push_back(*packet.text);
  const std::string command = encode(Command{});
  EXPECT_EQ(sent, (std::vector{command, command, encode(World{.tick = 3}), command}));
}

TEST(Outbox, IsBounded) {
  Outbox outbox;
  for (int count = 0; count < 10'000; ++count) ASSERT_TRUE(outbox.push(make_packet(Packet::Kind::error, "e")));
  std::size_t accepted = 0;
  while (accepted < 10'000 && outbox.push(pack_vote({}))) ++accepted;
  EXPECT_EQ(accepted, Outbox::capacity - Outbox::error_room);
}

}  // namespace
}  // namespace crowdsnake
