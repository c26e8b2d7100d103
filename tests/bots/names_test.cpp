#include <gtest/gtest.h>

#include "bots/arena/entrants.hpp"
#include "shared/replay/replay.hpp"
#include "shared/replay/team_names.hpp"

namespace crowdsnake::bots {
namespace {

using Names = std::vector<std::string>;

Names names_for(const Names& bots, const Names& given = {}) {
  Names names;
  for (const Entrant& entrant : entrants_of(bots, given)) names.push_back(entrant.name);
  return names;
}

Names names_read_back(const Names& names) {
  const std::string line = encode(ReplayHeader{.settings = {.mode = Mode::teams}, .names = names});
  return std::get<ReplayHeader>(decode_replay_line(line)).names;
}

TEST(Names, ABotIsCalledAfterItsScriptOrProgram) {
  EXPECT_EQ(
      names_for({"seek", "python3.11 -u bots/ada.py 0.5", "./target/grace --depth 3", "KEY=a.b node 'my bots/Zoë.js'",
                 R"("C:\Program Files\python.exe" C:\bots\alan.py)", "edsger.exe", ""}),
      (Names{"seek", "ada", "grace", "Zoë", "alan", "edsger", "bot"}));
}

TEST(Names, ThatAreTakenGetANumberUnlessTheyWereGiven) {
  EXPECT_EQ(names_for({"seek", "seek", "random"}, {"", "", "seek"}), (Names{"seek 2", "seek 3", "seek"}));
  EXPECT_THROW(names_for({"seek", "random"}, {"Ada", "Ada"}), std::invalid_argument);
}

TEST(Names, CannotSteerATerminal) {
  for (const std::string& name : Names{"a\nb", "\x1b[2J", "\xC2\x9B", std::string(65, 'a')}) {
    EXPECT_THROW(names_for({"seek"}, {name}), std::invalid_argument);
  }
}

TEST(Names, AreMadeSafeForAFile) {
  EXPECT_EQ(file_name_part({"../../a b", "C:\\<x>?", "Оля", std::string(64, 'z')}),
            "a-b_vs_C-x_vs_team2_vs_zzzzzzzzzzzzzzzz");
}

TEST(Names, AreInAHeaderOnlyWhereThereIsAFitOneForEachTeam) {
  EXPECT_EQ(encode(ReplayHeader{}).find("names"), std::string::npos);
  EXPECT_EQ(names_read_back({"Оля", "\"<b>"}), (Names{"Оля", "\"<b>"}));
  EXPECT_EQ(names_read_back({"one"}), Names{});
  EXPECT_EQ(names_read_back({"one", "t\nwo"}), Names{});
}

}  // namespace
}  // namespace crowdsnake::bots
