#include "display/facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "shared/base/text.hpp"

namespace crowdsnake::display {

bool offers_level(const World& world) { return world.level && !world.match; }

bool is_machine(const World& world, int team) { return world.has_machine() && team == world.snakes.back().team; }

std::vector<int> teams_by_place(const MatchState& match) {
  std::vector<int> teams(match.places.size());
  std::iota(teams.begin(), teams.end(), 0);
  std::ranges::stable_sort(teams, {}, [&match](int team) { return match.places[team]; });
  return teams;
}

bool is_ready(const Dash& dash) { return !dash.on && dash.is_charged(); }

bool must_turn(const World& world, const World::Snake& snake) {
  return world.phase == Phase::playing && snake.alive && snake.peril > 0;
}

std::optional<Hints> hints_to_show(const World& world) {
  if (world.snakes.size() != 1 || !world.summary) return std::nullopt;
  const std::optional<Hints>& hints = world.summary->hints;
  return hints && hints->players > 0 ? hints : std::nullopt;
}

std::span<const int> shown_goal(const World& world) {
  if (world.snakes.size() != 1) return {};
  return std::span{world.goal}.first(std::min<std::size_t>(world.goal.size(), most_stars));
}

std::optional<int> earned_stars(const World& world) {
  return world.snakes.size() == 1 && world.outcome ? world.outcome->stars : std::nullopt;
}

std::string clock_text(const World& world) {
  const std::int64_t seconds =
      world.round_seconds_left ? std::llround(std::ceil(*world.round_seconds_left)) : world.tick / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string change_text(int change) { return fmt::format("{}{}", change < 0 ? "−" : "+", std::abs(change)); }

std::string address_text(const Scene& scene) {
  std::string_view url = scene.join_url;
  if (const std::size_t mark = url.find("://"); mark != std::string_view::npos) url.remove_prefix(mark + 3);
  if (url.ends_with('/')) url.remove_suffix(1);
  return printable(url);
}

}  // namespace crowdsnake::display
