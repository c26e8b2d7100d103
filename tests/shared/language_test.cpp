#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "shared/base/text.hpp"
#include "shared/game/teams.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/language/negotiation.hpp"
#include "shared/match/built_in.hpp"
#include "shared/match/card_words.hpp"
#include "shared/match/match.hpp"
#include "shared/protocol/player_name.hpp"

namespace crowdsnake {
namespace {

bool is_in_catalogue(const std::string& key) {
  static const Texts texts = texts_of(source_language);
  return texts.contains(key) || texts.contains(key + "_other");
}

TEST(Language, IsFoundAsPeopleAndSystemsSpellIt) {
  for (const char* name : {"de", "DE", "de-AT", "de_CH.UTF-8", "de_DE@euro", " de ", "de-Latn-DE-1996"})
    EXPECT_EQ(find_language(name), "de") << name;
  for (const char* name : {"", "-", "C", "*", "d", "den", "xx-DE"})
    EXPECT_EQ(find_language(name), std::nullopt) << name;
}

TEST(Language, TheBrowsersBestWishThatCanBeMetWins) {
  EXPECT_EQ(preferred_language("fr-CA,fr;q=0.9,en;q=0.8"), "fr");
  EXPECT_EQ(preferred_language("xx, en;q=0.5, uk ; Q=0.75"), "uk");
  EXPECT_EQ(preferred_language("ja, zh"), "ja");
  EXPECT_EQ(preferred_language("es;q=0.9, pt;q=1.0"), "pt");
  EXPECT_EQ(preferred_language("de;q=0, ar;q=0.000, *"), std::nullopt);
}

RC_GTEST_PROP(Language, AnUnknownOneBeforeItChangesNothing, (const std::string& noise)) {
  const std::string_view tag = *rc::gen::elementOf(language_tags());
  std::string unknown = "xx" + noise;
  std::erase(unknown, ',');
  RC_ASSERT(preferred_language(unknown + "," + std::string{tag} + ";q=0.1").value_or("") == tag);
}

TEST(Language, APageGetsOnlyThePartsThatItNames) {
  const std::string json = catalogue_for_page("de", {"game"});
  EXPECT_NE(json.find("Sonne"), std::string::npos);
  EXPECT_EQ(json.find("\"setup\""), std::string::npos);
  EXPECT_EQ(json.find("Español"), std::string::npos);
  EXPECT_NE(catalogue_for_page("de", {"languages"}).find("Español"), std::string::npos);
}

TEST(Language, EveryWireNameHasWords) {
  const auto expect_words = [](std::string_view prefix, const auto& names, std::string_view suffix = "") {
    for (const std::string_view name : names) {
      const std::string key = std::string{prefix}.append(name).append(suffix);
      EXPECT_TRUE(is_in_catalogue(key)) << key;
    }
  };
  expect_words("game.mode.", names_of(Mode{}), ".title");
  expect_words("game.mode.", names_of(Mode{}), ".lesson");
  expect_words("setup.aim.", names_of(Mode{}));
  expect_words("setup.pace.", names_of(Pace{}));
  expect_words("setup.level.", names_of(Level{}));
  expect_words("setup.twist.", names_of(Twist{}));
  expect_words("setup.step.", names_of(Step{}));
  expect_words("setup.match.", names_of(MatchName{}));
  for (int team = 0; team < max_teams; ++team) expect_words("game.team.", std::array{lower_case(look_of(team).name)});
  for (int number = 1; number <= 200; ++number) {
    const std::string name = lower_case(player_name(number));
    expect_words("game.animal.", std::array{name.substr(0, name.find(' '))});
  }
}

TEST(Language, ABuiltInMatchHasNoWordsOutsideTheCatalogue) {
  for (MatchName name = next_after(MatchName::free); const auto plan = built_in_plan(name); name = next_after(name)) {
    MatchState state{.rounds = static_cast<int>(plan->rounds.size()), .places = {1, 2}};
    for (; state.round <= state.rounds; ++state.round) {
      for (const Phrase& phrase : {title_of(Card::title, state, *plan), lesson_of(state, *plan)})
        EXPECT_TRUE(is_in_catalogue(phrase.key)) << phrase.key << phrase.text;
    }
  }
}

TEST(Language, AHostsOwnWordsAreNotTranslated) {
  Plan plan = built_in_plan(MatchName::party).value();
  plan.name = "Friday";
  plan.rounds.front().title = "Gold rush";
  EXPECT_EQ(title_of(Card::title, {.rounds = 2}, plan), Phrase{.text = "Gold rush"});
}

TEST(Language, TheHostsChoiceIsPublishedAndKeptUntilItIsTakenBack) {
  Match match{{}, {}};
  match.obey({Command::Name::language, "uk"});
  Match restarted{{}, {}, match.record()};
  EXPECT_EQ(restarted.world().choices.value().language, "uk");

  restarted.obey({Command::Name::language, "auto"});
  EXPECT_EQ(restarted.record().language, std::nullopt);
}

TEST(Language, OnlyOneThatExistsCanBeChosen) {
  EXPECT_TRUE(std::holds_alternative<Command>(decode(R"({"type":"command","name":"language","value":"ja"})")));
  EXPECT_FALSE(std::holds_alternative<Command>(decode(R"({"type":"command","name":"language","value":"xx"})")));
}

}  // namespace
}  // namespace crowdsnake
