#include "bots/live_team.hpp"

#include <stdexcept>

#include "shared/base/text.hpp"
#include "shared/game/teams.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::bots {
namespace {

std::string team_text(const Welcome& welcome, const TeamWish& wish) {
  if (welcome.teams == 1) return "with everyone, in the game's only team";
  // The number comes from the server, and need not be one of ours.
  const std::string_view name = welcome.team < max_teams ? look_of(welcome.team).name : "?";
  std::string text = fmt::format("{}in team {} ({})", welcome.alone ? "alone " : "", name, welcome.team);
  if (wish.team && *wish.team >= welcome.teams) {
    text += fmt::format(", since this game has no team {}", look_of(*wish.team).name);
  } else if (wish.alone && !welcome.alone) {
    text += ", but not alone: that needs a free team, and the address of the game or its remote";
  }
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

std::string team_query(const TeamWish& wish) {
  return (wish.team ? fmt::format("&team={}", *wish.team) : "") + (wish.alone ? "&alone=1" : "");
}

void TeamLog::take(const Welcome& welcome) {
  const std::string text = team_text(welcome, wish_);
  if (text == logged_) return;
  logged_ = text;
  log::info("'{}' plays {}", printable(welcome.name), text);
}

}  // namespace crowdsnake::bots
