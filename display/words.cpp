#include "display/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "display/bot_names.hpp"
#include "shared/net/address.hpp"

namespace crowdsnake::display {
namespace {

constexpr int most_teams_listed = 4;

std::string joined(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, " · "));
}

int seconds_left(const World& world) { return static_cast<int>(std::ceil(world.seconds_left.value_or(0))); }

std::string level_name(const Catalogue& words, Level level) {
  return words.text(fmt::format("setup.level.{}", name_of(level)));
}

std::string teams_text(const Catalogue& words, int teams) { return words.text("setup.teams", {{"count", teams}}); }

std::string free_game_text(const Catalogue& words, const World& world) {
  const std::string mode = words.text(fmt::format("game.mode.{}.title", name_of(world.mode)));
  if (world.level) return joined({mode, level_name(words, *world.level)});
  return world.team_count() > fewest_rivals ? joined({mode, teams_text(words, world.team_count())}) : mode;
}

std::string after_results(const Catalogue& words, const World& world) {
  if (world.match) return step_text(words, world);
  if (!world.seconds_left) return words.text("screen.after.again");
  const Catalogue::Value seconds{"seconds", seconds_left(world)};
  if (world.next == Next::exit) return words.text("screen.after.closing", {seconds});
  if (world.next == Next::round) return words.text("screen.after.round", {seconds});
  return words.text("screen.after.again_or_lobby", {seconds});
}

bool reads_chat(const World& world) { return world.chat && world.chat->state == Chat::State::reading; }

}  // namespace

std::string score_label(const Catalogue& words, const World& world, int team) {
  if (is_machine(world, team)) return words.text("screen.machine");
  if (std::string name = bot_label(world, team); !name.empty()) return name;
  if (world.has_teams()) return words.team(team);
  return words.text(world.has_machine() ? "screen.room" : "screen.score");
}

std::string players_text(const Catalogue& words, int players) {
  return words.text("setup.players", {{"count", players}});
}

std::string settings_text(const Catalogue& words, const World& world) {
  std::vector<std::string> parts;
  if (world.match) {
    parts = {match_name(words, *world.match), teams_text(words, static_cast<int>(world.match->points.size()))};
  } else {
    parts = {free_game_text(words, world)};
  }
  if (world.choices && world.choices->seconds > 0) {
    parts.push_back(words.text("screen.seconds", {{"seconds", world.choices->seconds}}));
  }
  parts.push_back(words.text(fmt::format("setup.pace.{}", name_of(world.pace))));
  return joined(std::move(parts));
}

std::string state_text(const Catalogue& words, const Scene& scene) {
  const bool lacks_chat = scene.world.chat && !reads_chat(scene.world);
  return joined({scene.locked ? words.text("screen.state.locked") : "",
                 scene.muted ? words.text("screen.state.muted") : "",
                 lacks_chat ? words.text("screen.state.no_chat") : ""});
}

std::string caption_text(const Catalogue& words, const Scene& scene) {
  std::vector<std::string> parts;
  parts.reserve(scene.caption.size());
  for (const auto& [key, value] : scene.caption)
    parts.push_back(key.empty() ? value : words.text(key, {{"value", value}}));
  return joined(std::move(parts));
}

std::string match_name(const Catalogue& words, const MatchState& match) {
  const std::string built_in = words.text("setup.match." + match.name);
  return built_in.empty() ? match.name : built_in;
}

std::string outlook(const Catalogue& words, const World& world) {
  if (!world.match) return words.say(world.aim);
  if (world.seconds_left) return words.text("screen.outlook.starts", {{"seconds", seconds_left(world)}});
  const MatchState& match = *world.match;
  if (match.round > 1) return words.text("screen.outlook.next", {{"round", match.round}, {"rounds", match.rounds}});
  const auto offer = std::ranges::find(world.offers, match.name, &Offer::name);
  const bool lasts_as_offered = offer != world.offers.end() && world.choices && world.choices->seconds == 0;
  return joined({words.text("screen.outlook.rounds", {{"count", match.rounds}}),
                 lasts_as_offered ? words.text("screen.outlook.minutes", {{"count", offer->minutes}}) : ""});
}

std::string round_text(const Catalogue& words, const MatchState& match) {
  return words.text("game.round_of", {{"round", match.round}, {"rounds", match.rounds}});
}

std::string step_text(const Catalogue& words, const World& world) {
  const Catalogue::Value seconds{"seconds", seconds_left(world)};
  if (world.next == Next::exit) return words.text("screen.step.closing", {seconds});
  if (!world.step) return "";
  const Catalogue::Value step{"step", words.text(fmt::format("setup.step.{}", name_of(*world.step)))};
  return words.text(world.seconds_left ? "screen.step.timed" : "screen.step.by_key", {step, seconds});
}

std::string gain_text(const Catalogue& words, const MatchState& match, int team) {
  const bool has_gain = team < std::ssize(match.gained) && match.gained[team] > 0;
  return has_gain ? "+" + words.number(match.gained[team]) : "";
}

std::string level_text(const Catalogue& words, const World& world) {
  return world.level ? words.text("screen.level", {{"level", level_name(words, *world.level)}}) : "";
}

std::string twists_text(const Catalogue& words, const World& world) {
  std::vector<std::string> parts{level_text(words, world)};
  for (const Twist twist : world.twists) parts.push_back(words.text(fmt::format("setup.twist.{}", name_of(twist))));
  return joined(std::move(parts));
}

std::string dash_call(const Catalogue& words, const Dash& dash) {
  if (dash.on) return words.text("field.dash");
  return is_ready(dash) ? words.text("field.cheer") : "";
}

std::string fog_text(const Catalogue& words, const World& world) {
  return world.fog && world.phase == Phase::playing && world.food.empty() ? words.text("field.fog") : "";
}

std::string one_hint_text(const Catalogue& words, const Hints& hints) {
  return words.text(hints.players == 1 ? "screen.hint.only" : "screen.hint.typical", {{"degrees", hints.typical}});
}

std::string mean_hint_text(const Catalogue& words, const Hints& hints) {
  if (hints.players == 1) return words.text("screen.hint.more_players");
  return words.text(hints.players == 2 ? "screen.hint.mean_of_both" : "screen.hint.mean",
                    {{"players", hints.players}, {"degrees", std::abs(hints.mean)}});
}

std::string invitation(const Catalogue& words, const Scene& scene) {
  if (!scene.connected || scene.no_network) return words.text("screen.invite.nobody");
  if (scene.locked) return words.text("screen.invite.locked_with_key");
  if (reads_chat(scene.world)) return words.text("screen.chat.steer");
  if (scene.join_hidden) return words.text("screen.invite.hidden_with_key");
  return words.text(scene.room_code.empty() ? "screen.invite.scan" : "screen.invite.room", {{"code", scene.room_code}});
}

std::string short_invitation(const Catalogue& words, const Scene& scene) {
  if (!scene.connected || scene.no_network) return words.text("screen.join.offline");
  if (scene.locked) return words.text("screen.join.unlock");
  return scene.room_code.empty() ? words.text("screen.join.open") : scene.room_code;
}

std::string chat_steering(const Catalogue& words, const World& world) {
  if (!reads_chat(world)) return "";
  const bool can_dash = !world.snakes.empty() && world.snakes.front().dash;
  return joined({words.text("screen.chat.steer"), can_dash ? words.text("screen.chat.cheer") : ""});
}

std::string chat_teams(const Catalogue& words, const World& world) {
  const int count = world.match ? static_cast<int>(world.match->points.size()) : world.team_count();
  if (!reads_chat(world) || count < fewest_rivals) return "";
  if (count > most_teams_listed) return words.text("screen.chat.many_teams");
  std::vector<std::string> teams(count);
  for (int team = 0; team < count; ++team) teams[team] = words.team(team);
  return words.text("screen.chat.teams", {{"teams", joined(std::move(teams))}});
}

std::string waiting_line(const Catalogue& words, const Scene& scene) {
  return scene.waiting > 0 ? words.text("screen.waiting.line_with_key", {{"players", scene.waiting}}) : "";
}

std::string headline(const Catalogue& words, const Scene& scene) {
  if (!scene.connected) return words.text("screen.trouble.lost");
  switch (scene.world.phase) {
    case Phase::countdown: return std::to_string(seconds_left(scene.world));
    case Phase::paused: return words.text("screen.paused");
    case Phase::lobby: return scene.kind == Scene::Kind::daily ? words.text("window.daily.title") : "";
    case Phase::results: return verdict_text(words, scene.world);
    default: return "";
  }
}

std::string subline(const Catalogue& words, const Scene& scene) {
  const World& world = scene.world;
  if (!scene.connected) return words.text("window.goes_on");
  if (world.phase == Phase::countdown)
    return words.say(world.match && world.has_teams() ? world.match->stake : world.aim);
  if (world.phase == Phase::paused) return words.text("screen.resume");
  if (scene.kind == Scene::Kind::daily) {
    return words.text(world.phase == Phase::lobby ? "window.daily.start" : "window.daily.again");
  }
  if (scene.kind == Scene::Kind::replay) return words.text("window.replay_again");
  return after_results(words, world);
}

std::string best_text(const Catalogue& words, const Summary& summary) {
  if (summary.beaten) return words.text("screen.best.beaten", {{"score", *summary.beaten}});
  return summary.best ? words.text("screen.best.so_far", {{"score", *summary.best}}) : "";
}

std::vector<std::string> question(const Catalogue& words, const Scene& scene) {
  if (!scene.proposed_match || !scene.world.match) return {};
  const std::string proposed = words.text(fmt::format("setup.match.{}", name_of(*scene.proposed_match)));
  const char* yes = scene.proposed_match == MatchName::free ? "stage.leave.free" : "stage.leave.start";
  return {words.text("stage.leave.title", {{"match", match_name(words, *scene.world.match)}}),
          words.text("stage.leave.text"),
          words.text("screen.step.by_key", {{"step", words.text(yes, {{"match", proposed}})}}),
          "O: " + words.text("stage.dialog.cancel")};
}

std::vector<std::string> advice(const Catalogue& words, const Scene& scene) {
  if (scene.no_network) return {words.text("screen.advice.no_network"), words.text("screen.advice.join_network")};
  if (!scene.nobody_joins || scene.locked || scene.world.chat) return {};
  const std::optional<RoomUrl> url = try_room_url(scene.join_url);
  const bool is_public = url && scope_of(url->hostname) == Scope::internet;
  if (is_public && scene.join_hidden) return {};
  const std::vector<std::string_view> public_tips{"screen.advice.camera", "screen.advice.type", "screen.advice.online"};
  const std::vector<std::string_view> local_tips{"screen.advice.same_network", "screen.advice.android",
                                                 "screen.advice.firewall", "screen.advice.guests"};
  std::vector<std::string> lines{words.text("screen.advice.heading")};
  for (const std::string_view tip : is_public ? public_tips : local_tips) lines.push_back(words.text(tip));
  if (scene.more_addresses) lines.push_back(words.text("screen.advice.next_address"));
  return lines;
}

}  // namespace crowdsnake::display
