#include "display/input.hpp"

#include <gtest/gtest.h>

#include "display/terminal/letters.hpp"

namespace crowdsnake::display {
namespace {

Input input_of(const Keystroke& stroke) {
  Input input;
  input.add_keystroke(stroke);
  return input;
}

TEST(Keystroke, SteersByPlaceAndCommandsByLetter) {
  EXPECT_EQ(input_of({.place = 'w', .letter = 'z'}).changes.at(0).buttons, Button::up);
  EXPECT_TRUE(input_of({.place = 'z', .letter = 'w'}).changes.empty());
  EXPECT_EQ(input_of({.place = 'p', .letter = 'l'}).actions, std::vector{Action::lock});
  EXPECT_EQ(input_of({.place = 'i', .letter = 'i'}).actions, std::vector{Action::admit});
  EXPECT_EQ(input_of({.place = 'a', .letter = 'q', .control = true}).actions, std::vector{Action::quit});
}

TEST(Keystroke, CommandInASteeringPlaceNeedsShift) {
  EXPECT_EQ(input_of({.place = 's', .letter = 'r'}).changes.at(0).buttons, Button::down);
  EXPECT_EQ(input_of({.place = 's', .letter = 'r', .shift = true}).actions, std::vector{Action::reset});
  EXPECT_EQ(input_of({.place = 's', .letter = 's', .shift = true}).changes.at(0).buttons, Button::down);
}

TEST(Keystroke, DoesAtMostOneThingOnAnyLayout) {
  for (char32_t place = 'a'; place <= 'z'; ++place) {
    for (char32_t letter = 'a'; letter <= 'z'; ++letter) {
      for (const int modifiers : {0, 1, 2, 3}) {
        const Input input = input_of({place, letter, true, modifiers % 2 == 1, modifiers / 2 == 1});
        EXPECT_LE(input.actions.size() + input.changes.size(), 1);
      }
    }
  }
}

TEST(Terminal, ReadsFrenchAndRussianLettersAsTheKeysInTheirPlaces) {
  std::u32string keys;
  for (const char32_t letter : std::u32string_view{U"zqsd цфыв дшl"}) keys.push_back(key_for_letter(letter));
  EXPECT_EQ(keys, U"wasd wasd lil");
}

}  // namespace
}  // namespace crowdsnake::display
