#include <gtest/gtest.h>

#include "display/window/language.hpp"
#include "display/words.hpp"

namespace crowdsnake::display {
namespace {

Scene scene_in(std::string language, Scene::Kind kind = Scene::Kind::live) {
  return {.kind = kind, .world = {.choices = Choices{.language = std::move(language)}}};
}

TEST(WindowLanguage, DrawsOnlyLettersThatStandSideBySideInInter) {
  for (const char* text : {"Größe: 3 × 4°", "Їжа…", "Φίδι!"}) EXPECT_TRUE(can_draw(text)) << text;
  for (const char* text : {"ヘビ", "Round 蛇", "ثعبان", "Go！", "🐍"}) EXPECT_FALSE(can_draw(text)) << text;
}

TEST(WindowLanguage, FollowsTheHostAndOtherwiseTheSystem) {
  WindowLanguage language{"fr", "de"};
  language.follow(scene_in("uk"));
  EXPECT_EQ(language.words().tag(), "uk");
  language.follow(scene_in(""));
  EXPECT_EQ(language.words().tag(), "fr");
  EXPECT_TRUE(language.is_as_wanted());
}

TEST(WindowLanguage, OfAReplayIsTheNamedOne) {
  WindowLanguage language{"fr", "de"};
  language.follow(scene_in("uk", Scene::Kind::replay));
  EXPECT_EQ(language.words().tag(), "de");
}

TEST(WindowLanguage, IsEnglishInPlaceOfOneThatItCannotDraw) {
  for (const char* tag : {"ja", "ar", "xx"}) {
    WindowLanguage language{"fr"};
    language.follow(scene_in(tag));
    EXPECT_EQ(language.words().tag(), "en");
    EXPECT_FALSE(language.is_as_wanted());
  }
}

TEST(Words, HaveTheirLanguagesPluralsAndNumbers) {
  EXPECT_EQ(players_text(Catalogue{"de"}, 1200), "1.200 Spieler");
  EXPECT_EQ(players_text(Catalogue{"uk"}, 21), "21 гравець");
  EXPECT_EQ(players_text(Catalogue{"uk"}, 5), "5 гравців");
}

TEST(Words, TranslateTheNameOfABuiltInMatchOnly) {
  const Catalogue german{"de"};
  EXPECT_EQ(match_name(german, {.name = "opener"}), "Auftakt");
  EXPECT_EQ(match_name(german, {.name = "year 5"}), "year 5");
}

}  // namespace

}  // namespace crowdsnake::display
