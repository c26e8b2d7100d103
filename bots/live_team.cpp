#include "bots/live_team.hpp"

#include <stdexcept>

#include "shared/base/text.hpp"
#include "shared/game/teams.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::bots {
namespace {

std::string team_text(const Welcome& welcome, std::optional<int> wanted) {
  if (welcome.teams == 1) return "with everyone, in the game's only team";
  // The number comes from the server, and need not be one of ours.
  const std::string_view name = welcome.team < max_teams ? look_of(welcome.team).name : "?";
  std::string text = fmt::format("in team {} ({})", name, welcome.team);
  if (wanted && *wanted >= welcome.teams)
    text += fmt::format(", since this game has no team {}", look_of(*wanted).name);
  return text;
}

}  // namespace

int parse_team(std::string_view typed) {
  const std::string word = lower_case(trimmed(typed));
  std::string names;
  for (int team = 0; team < max_teams; ++team) {
    if (word == lower_case(look_of(team).name) || word == std::to_string(team)) return team;
    names += fmt::format("{}, ", look_of(team).name);
  }
  throw std::invalid_argument(
      fmt::format("'{}' is not {}or a number from 0 to {}", printable(typed), names, max_teams - 1));
}

std::string team_query(std::optional<int> wanted) { return wanted ? fmt::format("&team={}", *wanted) : ""; }

void TeamLog::take(const Welcome& welcome) {
  const std::string text = team_text(welcome, wanted_);
  if (text == logged_) return;
  logged_ = text;
  log::info("'{}' plays {}", printable(welcome.name), text);
}

}  // namespace crowdsnake::bots
