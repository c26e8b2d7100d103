#include "shared/chat/chat_team.hpp"

#include <algorithm>
#include <map>

#include "shared/base/text.hpp"
#include "shared/chat/chat_words.hpp"
#include "shared/game/teams.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {
namespace {

std::map<std::string, int> list_team_names() {
  std::map<std::string, int> teams;
  for (const std::string_view tag : language_tags()) {
    const Texts texts = texts_of(tag);
    for (int team = 0; team < max_teams; ++team) {
      teams.emplace(bare(texts.at("game.team." + lower_case(look_of(team).name))), team);
    }
  }
  return teams;
}

}  // namespace

std::optional<int> parse_chat_team(std::string_view text) {
  static const std::map<std::string, int> teams = list_team_names();
  const ChatWords words = words_in(text);
  const auto leads_up = [](std::string_view word) { return bare(word) == "join" || bare(word) == "team"; };
  const auto name = std::ranges::find_if_not(words, leads_up);
  if (name == words.end()) return std::nullopt;
  const auto team = teams.find(bare(*name));
  if (team == teams.end()) return std::nullopt;
  const auto adds_nothing = [&](std::string_view word) {
    return bare(word) == team->first || is_filler(word) || looks_like_emote(word, *name);
  };
  return std::all_of(name, words.end(), adds_nothing) ? std::optional{team->second} : std::nullopt;
}

}  // namespace crowdsnake
