#include "display/clicker.hpp"

#include <gtest/gtest.h>

namespace crowdsnake::display {
namespace {

// A letter for each key that steers: v where it votes, n where it gives `next`, and a dash where it does nothing.
std::string meanings_of(std::u32string_view keys, bool in_match) {
  Clicker clicker;
  std::string meanings;
  for (const char32_t key : keys) {
    Input input;
    input.add_key(key, true);
    for (const Action action : input.actions) clicker.note(action);
    for (const Input::Change& change : input.changes) {
      meanings += std::string_view{"vn-"}[static_cast<std::size_t>(clicker.meaning_of(change, in_match))];
    }
  }
  return meanings;
}

TEST(Clicker, ThatSendsArrowsNeverVotes) {
  EXPECT_EQ(meanings_of(U"→→←→", true), "nn-n");
  EXPECT_EQ(meanings_of(U"↓↑↓", true), "n-n");
  EXPECT_EQ(meanings_of(U"b→←", false), "n-");
}

TEST(Clicker, GivesWayToAKeyboard) {
  EXPECT_EQ(meanings_of(U"↑→↓", true), "vvv");
  EXPECT_EQ(meanings_of(U"w→", true), "vv");
  EXPECT_EQ(meanings_of(U"→↓→←", true), "nvvv");
  EXPECT_EQ(meanings_of(U"→↓", false), "vv");
}

TEST(Clicker, HasNoOtherButtonThatSteers) {
  for (const char32_t key : {key::page_down, key::page_up, key::f5, U'.', U'b'}) {
    Input input;
    input.add_key(key, true);
    Clicker clicker;
    clicker.note(input.actions.at(0));
    EXPECT_TRUE(clicker.is_seen());
    EXPECT_TRUE(input.changes.empty());
  }
}

}  // namespace
}  // namespace crowdsnake::display
