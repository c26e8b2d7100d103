#include <gtest/gtest.h>

#include "shared/match/built_in.hpp"
#include "shared/match/plan_reader.hpp"

namespace crowdsnake {
namespace {

const std::string team_round = "[[round]]\nmode = \"teams\"\n";

std::string refusal_of(const std::string& text) {
  try {
    read_plan(text);
  } catch (const std::invalid_argument& fault) {
    return fault.what();
  }
  return "accepted";
}

TEST(MatchFile, GivesEveryKeyItsValue) {
  const Plan plan = read_plan(
      "\xEF\xBB\xBFname = 'Café'\r\nteams = 4\r\n[[round]]\r\nmode = 'Grid'\r\n"
      "[[round]]\r\nmode = 'teams'\r\nseconds = 60\r\npace = 'stream'\r\nworth = 3\r\ntitle = 'Go'\r\ntext = 'Eat.'");
  EXPECT_EQ(plan, (Plan{"Café", 4, {{.mode = Mode::grid}, {Mode::teams, 60, Pace::stream, 3, "Go", "Eat."}}}));
}

TEST(MatchFile, TakesTwistsAndOneSnakeBetweenRoundsWithTeams) {
  const Plan plan = read_plan(team_round + "twists = ['Rocks', 'double', 'rocks']\n[[round]]\nmode = 'machine'\n" +
                              "level = 'hard'\ntwists = 'gold'\n" + team_round);
  EXPECT_EQ(plan.rounds[0].twists, (Twists{Twist::rocks, Twist::double_points}));
  EXPECT_EQ(plan.rounds[1], (Plan::Round{.mode = Mode::machine, .level = Level::hard, .twists = {Twist::gold}}));
}

TEST(MatchFile, IsRefusedWithItsLineAndCause) {
  std::string too_many;
  for (std::size_t round = 0; round <= Plan::most_rounds; ++round) too_many += team_round;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1: A match needs at least one [[round]]"},
      {"\nteams = 9\n" + team_round, "line 2: teams must be a whole number from 2 to 8."},
      {"teams = true\n" + team_round, "line 1: teams must be a whole number"},
      {"team = 4\n" + team_round, "line 1: A match has no key 'team'"},
      {team_round + "teams = 4", "line 3: teams must come before the first [[round]]"},
      {team_round + "secs = 4", "line 3: A round has no key 'secs'"},
      {team_round + "seconds = 0", "line 3: seconds must be a whole number from 1 to 3600."},
      {team_round + "seconds = 1.5", "line 3: seconds must be a whole number"},
      {team_round + "seconds = nan", "line 3: seconds must be a whole number"},
      {team_round + "seconds = 4294967356", "line 3: seconds must be a whole number"},
      {team_round + "seconds = '60'", "line 3: seconds must be a whole number from 1 to 3600, without quotes."},
      {team_round + "title = '" + std::string(25, 'x') + "'", "line 3: title must be one line of up to 24"},
      {team_round + R"(text = "a\u001b")", "line 3: text must be one line"},
      {team_round + "\n[[round]]\nseconds = 5", "line 4: This round needs a mode"},
      {team_round + "[[round]]\nmode = 'coop'", "line 3: No team can win"},
      {team_round + "level = 'hard'", "line 3: level is the machine's, and teams has none"},
      {team_round + "twists = [\n'gold',\n'lava']", "line 5: Each of the twists must be one of: gold, rocks, double"},
      {team_round + "twists = [['gold']]", "line 3: Each of the twists must be one of"},
      {"[[round]]\nmode = 'fog'\ntwists = ['gold']\n" + team_round, "line 3: fog cannot be played with gold"},
      {"[[round]]\nmode = 'coop'\nworth = 2\n" + team_round, "line 3: worth is for rounds with teams"},
      {"[[round]]\nmode = 'coop'", "line 1: No team can win"},
      {"[[round]]\nmode = 'tron'", "line 2: mode must be one of: coop, teams"},
      {"[[round]]\nmode = teams", "line 2: It is not TOML"},
      {"[round]\nmode = 'teams'", "line 1: Each round starts with [[round]]"},
      {"round = []", "line 1: Each round starts with [[round]]"},
      {too_many, "line 61: A match has at most 30 rounds"},
      {team_round + std::string(max_plan_bytes, '#'), "line 3: The file is larger than 16 KiB"},
  };
  for (const auto& [text, refusal] : cases) EXPECT_EQ(refusal_of(text).substr(0, refusal.size()), refusal);
}

TEST(BuiltInMatches, LastAsLongAsTheyPromise) {
  EXPECT_EQ(built_in_offers(), (std::vector<Offer>{{"opener", 5}, {"class", 15}, {"party", 10}, {"stream", 10}}));
  EXPECT_EQ(built_in_plan(MatchName::free), std::nullopt);
}

}  // namespace
}  // namespace crowdsnake
