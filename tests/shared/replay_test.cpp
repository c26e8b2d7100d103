#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "shared/base/text.hpp"
#include "shared/replay/recorder.hpp"
#include "tests/support.hpp"

namespace crowdsnake {
namespace {

namespace fs = std::filesystem;

void record_round(Recorder& recorder) {
  const Settings settings{.seed = 5, .round_seconds = 1};
  Round round{settings};
  recorder.begin(settings, round.world());
  while (!round.over()) {
    const Tally tally = votes({{round.ticks() < 30 ? Direction::up : Direction::left, 3}});
    round.step(tally);
    recorder.add(TickTally{round.ticks(), tally});
    if (round.ticks() % ticks_per_world == 0) recorder.add(round.world());
  }
  recorder.end(round.result(), round.world());
}

const std::string& recorded() {
  static const std::string text = [] {
    const TempFolder folder;
    Recorder recorder{folder.path()};
    record_round(recorder);
    std::ostringstream bytes;
    bytes << std::ifstream{fs::directory_iterator{folder.path()}->path()}.rdbuf();
    return bytes.str();
  }();
  return text;
}

Replay replay_in(const std::string& text) {
  std::istringstream file{text};
  return read_replay(file);
}

std::string fault_of(const std::string& text) {
  try {
    replay_in(text);
    return "none";
  } catch (const std::invalid_argument& fault) {
    return fault.what();
  }
}

TEST(Replay, HoldsEachChangeOfTheTallyAndPlaysToItsResult) {
  const Replay replay = replay_in(recorded());
  EXPECT_EQ(replay.tallies.size(), 2);
  EXPECT_EQ(replay.worlds.size(), 31);
  EXPECT_TRUE(replay.result);
  EXPECT_EQ(find_mismatch(replay), std::nullopt);
}

TEST(Replay, LineEndsBlankLinesAndAByteOrderMarkChangeNothing) {
  const Replay replay = replay_in("\xEF\xBB\xBF\r\n" + replaced(recorded(), "\n", " \r\n\r\n"));
  EXPECT_EQ(replay.worlds, replay_in(recorded()).worlds);
  EXPECT_EQ(replay.result, replay_in(recorded()).result);
}

TEST(Replay, CutAnywherePlaysUpToTheCut) {
  const std::size_t first_world_end = recorded().find('\n', recorded().find("\"world\""));
  for (std::size_t size = first_world_end; size + 1 < recorded().size(); size += 397) {
    const Replay replay = replay_in(recorded().substr(0, size));
    EXPECT_EQ(replay.result, std::nullopt);
    EXPECT_EQ(find_mismatch(replay), std::nullopt);
  }
}

TEST(Replay, FaultsNameTheirLine) {
  EXPECT_EQ(fault_of(replaced(recorded(), R"("tick":2,)", R"("tick":2,,)")),
            "line 4: It is damaged. It is not one JSON object.");
  EXPECT_TRUE(
      fault_of("\n" + replaced(recorded(), R"("format":1)", R"("format":2)")).starts_with("line 2: Its format is 2"));
  EXPECT_EQ(fault_of(replaced(recorded(), R"("tick":4,)", R"("tick":0,)")), "line 5: Its tick is out of order.");
  EXPECT_TRUE(fault_of(replaced(recorded(), R"("checksum")", "checksum")).starts_with("line 35: It is damaged"));
  EXPECT_TRUE(fault_of(recorded() + recorded()).starts_with("line 36: It comes after the result"));
  EXPECT_EQ(fault_of(std::string(2 << 20, 'x')), "line 1: It is longer than 1 MiB.");
  EXPECT_EQ(fault_of(""), "line 1: The file is empty.");
}

TEST(Replay, ChangedTallyOrResultIsAMismatch) {
  EXPECT_TRUE(find_mismatch(replay_in(replaced(recorded(), R"("up_right":0)", R"("up_right":1)"))));
  EXPECT_TRUE(find_mismatch(replay_in(replaced(recorded(), R"("scores":[0])", R"("scores":[9])"))));
  Replay replay = replay_in(recorded());
  ASSERT_TRUE(replay.result);
  ++replay.result->checksum;
  EXPECT_TRUE(find_mismatch(replay));
}

TEST(Replay, HeaderHoldsTheNumberOfTeamsOnlyWhereItDiffers) {
  const auto header_for = [](Mode mode, int teams) {
    return encode(ReplayHeader{.settings = {.mode = mode, .teams = teams}});
  };
  EXPECT_EQ(header_for(Mode::teams, 2), encode(ReplayHeader{.settings = {.mode = Mode::teams}}));
  EXPECT_EQ(header_for(Mode::coop, 5), encode(ReplayHeader{}));
  EXPECT_EQ(std::get<ReplayHeader>(decode_replay_line(header_for(Mode::teams, 5))).settings.teams, 5);
  EXPECT_TRUE(std::holds_alternative<Malformed>(decode_replay_line(header_for(Mode::teams, max_teams + 1))));
}

TEST(Replay, ResultNeedsOneScoreForEachSnake) {
  EXPECT_TRUE(
      fault_of(replaced(recorded(), R"("scores":[0])", R"("scores":[0,0])")).starts_with("line 35: It is damaged"));
}

TEST(Replay, DailyRunOpensAlsoWhenSpreadOverLines) {
  const Replay replay = replay_in("{\n  \"date\": \"2027-01-02\",\r\n  \"log\": \"00001111\"\n}\n");
  EXPECT_EQ(replay.worlds.back().snakes[0].links[0], (Vec2{17, 8}));
  EXPECT_NE(fault_of(R"({"date":"2027-01-02","log":"00z"})").find("position 2"), std::string::npos);
}

TEST(Recorder, NeverOverwrites) {
  const TempFolder folder;
  NewFile first{folder.path(), "run", ".json"};
  first.write_line("first");
  const NewFile second{folder.path(), "run", ".json"};
  EXPECT_EQ(second.path().filename(), "run-2.json");
  EXPECT_EQ(fs::file_size(first.path()), 6);
}

}  // namespace
}  // namespace crowdsnake
