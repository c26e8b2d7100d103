#include <gtest/gtest.h>

#include "shared/base/text.hpp"
#include "shared/chat/chat_team.hpp"
#include "shared/chat/chat_vote.hpp"
#include "shared/chat/irc_message.hpp"
#include "shared/game/teams.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {
namespace {

void expect_vote(std::optional<Buttons> buttons, std::initializer_list<const char*> lines) {
  for (const char* line : lines) {
    const auto vote = parse_chat_vote(line);
    EXPECT_EQ(vote ? std::optional{vote->buttons} : std::nullopt, buttons) << line;
  }
}

TEST(ChatTeam, IsPickedByItsNameAsAnyProjectorShowsIt) {
  for (const std::string_view tag : language_tags()) {
    const Texts texts = texts_of(tag);
    for (int team = 0; team < max_teams; ++team) {
      const std::string& name = texts.at("game.team." + lower_case(look_of(team).name));
      EXPECT_EQ(parse_chat_team(name), team) << name;
      EXPECT_FALSE(parse_chat_vote(name)) << name;
    }
  }
}

TEST(ChatTeam, IsPickedAsPeopleTypeAndNotByTalk) {
  for (const char* line : {"ICE", "!ice", "ice ice", "!join ice", "go team Ice!!", "ice PogChamp", "лід", "ЛІД"}) {
    EXPECT_EQ(parse_chat_team(line), 1) << line;
  }
  EXPECT_EQ(parse_chat_team("MARÉE"), 6);
  for (const char* line : {"", "team", "ice cream", "nice", "ice sun", "i like ice", "\xD0"}) {
    EXPECT_EQ(parse_chat_team(line), std::nullopt) << line;
  }
}

TEST(Irc, TwitchLineGivesUserIdAndText) {
  const IrcMessage message =
      parse_irc_message("@badges=;display-name=A\\sB;user-id=42 :ab!ab@ab.example PRIVMSG #snake :Left! :)");
  EXPECT_EQ(message.sender, "#42");
  EXPECT_EQ(message.command, "PRIVMSG");
  EXPECT_EQ(message.parameters, (std::vector<std::string>{"#snake", "Left! :)"}));
  EXPECT_EQ(parse_irc_message(":Ab!u@h PRIVMSG #snake up").sender, "ab");
  EXPECT_EQ(parse_irc_message("PING :tmi").last(), "tmi");
}

TEST(Irc, ALineIsAnotherChannelsOnlyWhereItsSourceDiffers) {
  const auto is_foreign = [](const std::string& tags) {
    return parse_irc_message("@" + tags + " :a!a@a PRIVMSG #snake :up").from_other_channel;
  };
  EXPECT_TRUE(is_foreign("source-room-id=2;room-id=1"));
  EXPECT_FALSE(is_foreign("room-id=1;source-room-id=1"));
  EXPECT_FALSE(is_foreign("room-id=1;source-room-id="));
  EXPECT_FALSE(is_foreign("room-id=1"));
}

TEST(Chat, WordsLettersAndArrowsSteer) {
  expect_vote(Button::up, {"up", "UP!!", "!up", "up:", "uuup", "W", "u", "↑", "⬆️", "⬆️⬆️⬆️", "¡up!", "up！"});
  expect_vote(Button::down, {"down", "s", "S.", "↓", "⬇"});
  expect_vote(Button::left, {"Left!", "leeeft", "a", "l", "←", "⬅️"});
  expect_vote(Button::right, {"right", "d", "r", "→", "➡️"});
  expect_vote(Buttons{Button::up} | Button::right, {"up right", "right, up", "↗️", "↑→"});
  expect_vote(Button::a, {"cheer", "CHEER cheer", "cheer PogChamp"});
}

TEST(Chat, WhatViewersPutAroundAVoteMakesNoDifference) {
  expect_vote(Button::up,
              {"up up", "w w w", "/me up", "\1ACTION up\1", "\1ACTION w\1", "@name up", "up @name", "go up"});
  expect_vote(Button::left, {"left KEKW", "LEFT KEKW", "left monkaS", "left GIGACHAD", "left pls", "a KEKW", "left :D",
                             "left <3", "left😂", "🐍 left"});
  expect_vote(Button::down, {"!down \U000E0000", "s\U000E0000", "down \u034F", "\u200Bdown", "down\u00A0down"});
}

TEST(Chat, TalkIsNoVote) {
  expect_vote(std::nullopt, {"", " ", "go", "@up", "what's up", "update", "right now", "RIGHT NOW", "lol right",
                             "cheer up", "Cheer100", "up down", "left or right", "←→", "→ see this", "left Berlin"});
  expect_vote(std::nullopt, {"a snake", "a LOT", "a W", "r u", "u up?", "www", "aaa", "w/", "a1"});
}

TEST(Chat, LettersOfOtherLanguagesAreLetters) {
  expect_vote(std::nullopt, {"sí", "si\u0301", "då", "é", "a\u0300", "a ты кто такой?", "w 草", "up主", "s نعم",
                             "d\xFF", "d\xF3\xA0"});
}

TEST(Chat, EmoticonsAreNoVotes) {
  expect_vote(std::nullopt,
              {":D", "D:", "D: \U000E0000", "D:\U000E0000", "D:<", "D':", "D=", "S:", "@name D:", "D: D:"});
}

TEST(Chat, DMeansWhatFitsTheLettersThatTheChatterLastUsed) {
  const auto last_of = [](std::initializer_list<const char*> lines) {
    ChatVote vote;
    for (const char* line : lines) vote = parse_chat_vote(line, vote.letters).value_or(ChatVote{});
    return vote.buttons;
  };
  EXPECT_EQ(last_of({"l", "d"}), Button::down);
  EXPECT_EQ(last_of({"u", "left", "d", "d"}), Button::down);
  EXPECT_EQ(last_of({"u", "w", "d"}), Button::right);
}

TEST(Irc, AnyOfAChannelsPagesOnTwitchNamesIt) {
  for (const char* typed : {"twitch.tv/popout/Snake/chat?popout=", "Twitch.TV/snake/", "m.twitch.tv/snake#top",
                            "https://www.twitch.tv/embed/snake/chat?parent=example.org", "twitch.tv/moderator/snake",
                            "https://dashboard.twitch.tv/popout/u/snake/stream-manager/chat",
                            "https://player.twitch.tv/?parent=example.org&channel=snake"}) {
    EXPECT_EQ(parse_channel(typed), "#snake") << typed;
  }
  for (const char* typed : {"twitch.tv/", "twitch.tv/popout/", "twitch.tv/videos/12", "clips.twitch.tv/FunnyClip"}) {
    EXPECT_THROW(parse_channel(typed), std::invalid_argument) << typed;
  }
}

TEST(Irc, ServerAndChannelAreReadAsPeopleTypeThem) {
  const auto read = [](std::string_view typed) {
    const IrcServer server = parse_irc_server(typed);
    return std::pair{static_cast<int>(server.port), server.secure};
  };
  EXPECT_EQ(read("irc.chat.twitch.tv"), std::pair(6697, true));
  EXPECT_EQ(read("irc.example.org:6667"), std::pair(6667, false));
  EXPECT_EQ(read("irc.example.org:443"), std::pair(443, true));
  EXPECT_EQ(read("localhost:7000"), std::pair(7000, false));
  EXPECT_EQ(read("IRCS://localhost:7000/"), std::pair(7000, true));
  for (const char* typed : {"Snake", " #snake ", "https://www.twitch.tv/Snake?x=1"})
    EXPECT_EQ(parse_channel(typed), "#snake");
  EXPECT_THROW(parse_channel("a\r\nQUIT"), std::invalid_argument);
}

}  // namespace
}  // namespace crowdsnake
