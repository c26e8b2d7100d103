#include "display/saved_game.hpp"

#include <gtest/gtest.h>

#include "shared/match/built_in.hpp"
#include "shared/match/match.hpp"
#include "tests/support.hpp"

namespace crowdsnake::display {
namespace {

Options with_match(MatchName name) { return {.plan = built_in_plan(name), .match_is_named = true}; }

// Plays two rounds of `opener`, and gives the match that the next game starts with.
std::string after_restart(bool quit, const Options& options) {
  const TempFolder folder;
  const server::StateFolder state{folder.path()};
  {
    SavedGame first{state, with_match(MatchName::opener), {}, 1};
    first.set_match({.plan = first.match().plan, .id = 7, .finished = 2, .points = {3, 1}});
    if (quit) first.note_quit();
  }
  const SavedGame second{state, options, {}, 1};
  const Match match{second.settings_from(options.settings), {}, second.match()};
  return match.world().choices.value_or(Choices{}).match + " " + std::to_string(match.record().finished);
}

TEST(SavedGame, KeepsTheStandingsUnlessTheHostAsksForAnotherGame) {
  EXPECT_EQ(after_restart(false, with_match(MatchName::opener)), "opener 2");
  EXPECT_EQ(after_restart(false, {}), "opener 2");
  EXPECT_EQ(after_restart(true, {}), "opener 2");
  EXPECT_EQ(after_restart(true, with_match(MatchName::opener)), "opener 0");
  EXPECT_EQ(after_restart(false, with_match(MatchName::party)), "party 0");
  EXPECT_EQ(after_restart(false, with_match(MatchName::free)), "free 0");
  EXPECT_EQ(after_restart(false, {.mode = Mode::grid}), "free 0");
}

// The first game starts with `--level easy`, and its host chooses `hard`.
std::optional<Level> level_after_restart(bool quit, std::optional<Level> option) {
  const TempFolder folder;
  const server::StateFolder state{folder.path()};
  {
    SavedGame first{state, {.level = Level::easy}, {}, 1};
    EXPECT_EQ(first.match().level, Level::easy);
    first.set_match({.level = Level::hard, .id = 7});
    if (quit) first.note_quit();
  }
  return SavedGame{state, {.level = option}, {}, 1}.match().level;
}

TEST(SavedGame, KeepsTheChosenLevelUnlessAnOptionAsksForAnother) {
  EXPECT_EQ(level_after_restart(false, Level::easy), Level::hard);
  EXPECT_EQ(level_after_restart(true, std::nullopt), Level::hard);
  EXPECT_EQ(level_after_restart(false, Level::normal), Level::normal);
  EXPECT_EQ(level_after_restart(true, Level::easy), Level::easy);
}

}  // namespace
}  // namespace crowdsnake::display
