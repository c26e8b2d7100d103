#include "display/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "shared/base/text.hpp"
#include "shared/game/teams.hpp"
#include "shared/net/address.hpp"

namespace crowdsnake::display {
namespace {

constexpr std::array live_keys{
    KeyHelp{"Enter", "start", true},
    KeyHelp{"P", "pause", true},
    KeyHelp{"R", "reset", true},
    KeyHelp{"F", "full screen", true, true},
    KeyHelp{"O", "match", true},
    KeyHelp{"K", "teams", true},
    KeyHelp{"G", "game", true},
    KeyHelp{"T", "pace", true},
    KeyHelp{"H", "all keys", true},
    KeyHelp{"Page Down", "whatever comes next, as Enter"},
    KeyHelp{"End", "end the round with its result"},
    KeyHelp{"Arrows, WASD", "vote (one side each in teams)"},
    KeyHelp{"Space", "cheer"},
    KeyHelp{"L", "lock or unlock the room"},
    KeyHelp{"I", "let waiting players in"},
    KeyHelp{"C", "hide or show the QR code"},
    KeyHelp{"J", "a QR code for each team"},
    KeyHelp{"N", "next network address"},
    KeyHelp{"M", "mute", false, true},
    KeyHelp{"Ctrl+C", "quit"},
};

constexpr std::array replay_keys{
    KeyHelp{"P", "pause", true},
    KeyHelp{"← →", "seek", true},
    KeyHelp{"↑ ↓", "speed", true},
    KeyHelp{"R", "restart", true},
    KeyHelp{"F", "full screen", true, true},
    KeyHelp{"M", "mute", false, true},
    KeyHelp{"Ctrl+C", "quit", true},
};

constexpr std::array daily_keys{
    KeyHelp{"Space", "start", true},         KeyHelp{"Arrows, WASD", "turn", true}, KeyHelp{"P", "pause", true},
    KeyHelp{"F", "full screen", true, true}, KeyHelp{"M", "mute", false, true},     KeyHelp{"Ctrl+C", "quit", true},
};

std::string_view words_for(Step step) {
  switch (step) {
    case Step::title: return "Next round";
    case Step::standings: return "Standings";
    case Step::podium: return "Podium";
    case Step::lobby: return "Lobby";
    case Step::start:
    case Step::resume: break;
  }
  return "Start";
}

std::string_view words_for(Twist twist) {
  switch (twist) {
    case Twist::gold: return "Golden food";
    case Twist::rocks: return "Rocks";
    case Twist::double_points: break;
  }
  return "Double points";
}

std::string free_game_text(const World& world) {
  const std::string_view mode = name_of(world.mode);
  if (world.level) return fmt::format("{} {}", name_of(*world.level), mode);
  if (world.team_count() <= fewest_rivals) return std::string{mode};
  const std::string teams = fmt::format("{} teams", world.team_count());
  return teams.ends_with(mode) ? teams : fmt::format("{} · {}", mode, teams);
}

std::string after_results(const Scene& scene) {
  if (scene.world.match) return step_text(scene.world);
  if (!scene.world.seconds_left) return "Enter plays again · R for the lobby";
  const double seconds = std::ceil(*scene.world.seconds_left);
  if (scene.world.next == Next::exit) return fmt::format("That was the last round · closing in {}", seconds);
  if (scene.world.next == Next::round) return fmt::format("Next round in {}", seconds);
  return fmt::format("Enter plays again · lobby in {}", seconds);
}

}  // namespace

const Catalogue& english() {
  static const Catalogue catalogue{source_language};
  return catalogue;
}

std::vector<KeyHelp> keys_for(const Scene& scene) {
  if (scene.kind == Scene::Kind::replay) return {replay_keys.begin(), replay_keys.end()};
  if (scene.kind == Scene::Kind::daily) return {daily_keys.begin(), daily_keys.end()};
  std::vector<KeyHelp> keys{live_keys.begin(), live_keys.end()};
  if (offers_level(scene.world)) {
    // The foot of the screen has no room for both.
    const auto teams = std::ranges::find(keys, "K", &KeyHelp::key);
    teams->in_lobby = false;
    keys.insert(teams, {"V", "level", true});
  }
  return keys;
}

bool offers_level(const World& world) { return world.level && !world.match; }

bool is_machine(const World& world, int team) { return world.has_machine() && team == world.snakes.back().team; }

std::string_view score_label(const World& world, int team) {
  if (is_machine(world, team)) return "Machine";
  if (world.has_teams()) return look_of(team).name;
  return world.has_machine() ? "Room" : "Score";
}

std::string with_commas(int number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string players_text(int players) { return with_commas(players) + (players == 1 ? " player" : " players"); }

std::string clock_text(const World& world) {
  const std::int64_t seconds =
      world.round_seconds_left ? std::llround(std::ceil(*world.round_seconds_left)) : world.tick / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string settings_text(const World& world) {
  std::string text =
      world.match ? fmt::format("{} · {} teams", world.match->name, world.match->points.size()) : free_game_text(world);
  if (world.choices && world.choices->seconds > 0) text += fmt::format(" · {} s", world.choices->seconds);
  return fmt::format("{} · {}", text, name_of(world.pace));
}

std::string outlook(const World& world) {
  if (!world.match) return english().say(world.aim);
  const MatchState& match = *world.match;
  if (match.round > 1) return round_text(match) + " is next";
  const auto offer = std::ranges::find(world.offers, match.name, &Offer::name);
  const bool lasts_as_offered = offer != world.offers.end() && world.choices && world.choices->seconds == 0;
  const std::string rounds = fmt::format("{} round{}", match.rounds, match.rounds == 1 ? "" : "s");
  return lasts_as_offered ? fmt::format("{}, {} minutes", rounds, offer->minutes) : rounds;
}

std::string round_text(const MatchState& match) { return fmt::format("Round {} of {}", match.round, match.rounds); }

std::string step_text(const World& world) {
  const double seconds = std::ceil(world.seconds_left.value_or(0));
  if (world.next == Next::exit) return fmt::format("Closing in {}", seconds);
  if (!world.step) return "";
  if (world.seconds_left) return fmt::format("{} in {}", words_for(*world.step), seconds);
  return fmt::format("Enter: {}", lower_case(words_for(*world.step)));
}

std::vector<int> teams_by_place(const MatchState& match) {
  std::vector<int> teams(match.places.size());
  std::iota(teams.begin(), teams.end(), 0);
  std::ranges::stable_sort(teams, {}, [&match](int team) { return match.places[team]; });
  return teams;
}

std::string gain_text(const MatchState& match, int team) {
  const bool has_gain = team < std::ssize(match.gained) && match.gained[team] > 0;
  return has_gain ? "+" + with_commas(match.gained[team]) : "";
}

std::string change_text(int change) { return fmt::format("{}{}", change < 0 ? "−" : "+", std::abs(change)); }

std::string level_text(const World& world) {
  return world.level ? fmt::format("Level: {}", name_of(*world.level)) : "";
}

std::string twists_text(const World& world) {
  std::vector<std::string> parts;
  if (world.level) parts.push_back(level_text(world));
  for (const Twist twist : world.twists) parts.emplace_back(words_for(twist));
  return fmt::format("{}", fmt::join(parts, " · "));
}

bool is_ready(const Dash& dash) { return !dash.on && dash.charge >= 1; }

std::string_view dash_call(const Dash& dash) {
  if (dash.on) return "Dash!";
  return is_ready(dash) ? "Cheer!" : "";
}

bool must_turn(const World& world, const World::Snake& snake) {
  return world.phase == Phase::playing && snake.alive && snake.peril > 0;
}

std::string_view fog_text(const World& world) {
  return world.fog && world.phase == Phase::playing && world.food.empty() ? "Follow the arrow on your phone" : "";
}

std::optional<Hints> hints_to_show(const World& world) {
  if (world.snakes.size() != 1 || !world.summary) return std::nullopt;
  const std::optional<Hints>& hints = world.summary->hints;
  return hints && hints->players > 0 ? hints : std::nullopt;
}

std::string one_hint_text(const Hints& hints) {
  if (hints.players == 1) return fmt::format("The only hint was off by {}°.", hints.typical);
  return fmt::format("One hint was off by {}° on average.", hints.typical);
}

std::string mean_hint_text(const Hints& hints) {
  if (hints.players == 1) return "With more players, errors tend to cancel.";
  const std::string all = hints.players == 2 ? "both" : "all " + with_commas(hints.players);
  return fmt::format("The mean of {} was off by {}°.", all, std::abs(hints.mean));
}

std::span<const int> shown_goal(const World& world) {
  if (world.snakes.size() != 1) return {};
  return std::span{world.goal}.first(std::min<std::size_t>(world.goal.size(), most_stars));
}

std::optional<int> earned_stars(const World& world) {
  return world.snakes.size() == 1 && world.outcome ? world.outcome->stars : std::nullopt;
}

std::string address_text(const Scene& scene) {
  std::string_view url = scene.join_url;
  if (const std::size_t mark = url.find("://"); mark != std::string_view::npos) url.remove_prefix(mark + 3);
  if (url.ends_with('/')) url.remove_suffix(1);
  return printable(url);
}

std::string invitation(const Scene& scene) {
  if (!scene.connected || scene.no_network) return "Nobody can join at the moment.";
  if (scene.locked) return "The room is locked. L unlocks it.";
  if (scene.join_hidden) return "The address is hidden. C shows it.";
  if (!scene.room_code.empty()) return "Scan, or enter room " + scene.room_code;
  return "Scan to play. Every phone is a vote.";
}

std::string short_invitation(const Scene& scene) {
  if (!scene.connected || scene.no_network) return "Offline";
  if (scene.locked) return "L unlocks";
  return scene.room_code.empty() ? "Join in" : scene.room_code;
}

std::string waiting_text(const Scene& scene) {
  return scene.waiting > 0 ? with_commas(scene.waiting) + " waiting" : "";
}

std::string waiting_line(const Scene& scene) {
  return scene.waiting > 0 ? fmt::format("{}. {}.", waiting_text(scene), how_to_admit) : "";
}

std::string headline(const Scene& scene) {
  if (!scene.connected) return "Reconnecting";
  switch (scene.world.phase) {
    case Phase::countdown: return fmt::format("{}", std::ceil(scene.world.seconds_left.value_or(0)));
    case Phase::paused: return "Paused";
    case Phase::lobby: return scene.kind == Scene::Kind::daily ? "Daily run" : "";
    case Phase::results: return scene.world.outcome ? english().say(scene.world.outcome->text) : "";
    default: return "";
  }
}

std::string subline(const Scene& scene) {
  const World& world = scene.world;
  if (!scene.connected) return "The game goes on when the server is back";
  if (world.phase == Phase::countdown)
    return english().say(world.match && world.has_teams() ? world.match->stake : world.aim);
  if (world.phase == Phase::paused) return "P resumes";
  if (scene.kind == Scene::Kind::daily) return world.phase == Phase::lobby ? "Space starts" : "Space plays again";
  if (scene.kind == Scene::Kind::replay) return "R plays it again";
  return after_results(scene);
}

std::string best_text(const Summary& summary) {
  if (summary.beaten) return fmt::format("New best, up from {}", *summary.beaten);
  return summary.best ? fmt::format("Best so far: {}", *summary.best) : "";
}

std::vector<std::string_view> advice(const Scene& scene) {
  if (scene.no_network) return {"This computer is on no network.", "Join the Wi-Fi that the phones are on."};
  if (!scene.nobody_joins || scene.locked) return {};
  const std::optional<RoomUrl> url = try_room_url(scene.join_url);
  const bool is_public = url && scope_of(url->hostname) == Scope::internet;
  if (is_public && scene.join_hidden) return {};
  const std::vector<std::string_view> public_advice{
      "Can't connect?",
      "Point the phone's camera at the code.",
      "Or type the address into a browser.",
      "No page? Check that the phone is online.",
  };
  const std::vector<std::string_view> local_advice{
      "Can't connect?",
      "Join the same Wi-Fi as this computer.",
      "Android: stay connected; mobile data off.",
      "Host: let the game through the firewall.",
      "Guest Wi-Fi? Use a hotspot or a tunnel.",
  };
  std::vector<std::string_view> lines = is_public ? public_advice : local_advice;
  if (scene.more_addresses) lines.emplace_back("Host: N tries another address.");
  return lines;
}

}  // namespace crowdsnake::display
