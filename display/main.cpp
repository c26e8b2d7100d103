#include <fmt/ranges.h>

#include "display/commands.hpp"
#include "display/match_file.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/language/negotiation.hpp"
#include "shared/match/built_in.hpp"
#include "shared/platform/files.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/fresh_seed.hpp"
#include "shared/program/program.hpp"

namespace crowdsnake::display {
namespace {

CLI::Option* add_view(CLI::App& app, Options& options) {
  return add_choice(app, "--view", options.view, "Where the game is shown");
}

void add_record(CLI::App& app, Options& options, const std::string& help) {
  add_read_option(app, "--record", "DIR", help,
                  [&options](const std::string& text) { options.record = path_from_text(text); });
}

std::string read_language(const std::string& text) {
  if (const auto tag = find_language(text)) return std::string{*tag};
  throw std::invalid_argument(fmt::format("'{}' is not one of {}", text, fmt::join(language_tags(), "|")));
}

void add_game_options(CLI::App& app, Options& options) {
  add_choice(app, "--mode", options.settings.mode, "The game");
  add_read_option(app, "--match", "NAME|FILE",
                  "Rounds in a row: opener, class, party, stream or a TOML file (default: free)",
                  [&options](const std::string& text) { options.plan = load_plan(text); });
  add_number(app, "--teams", options.settings.teams, fewest_rivals, max_teams,
             "How many teams play (default: 2, or the match's own)");
  add_round_options(app, options.settings);
  add_view(app, options);
  add_read_option(app, "--language", fmt::format("{}", fmt::join(language_tags(), "|")),
                  "The projector's language (default: the system's)",
                  [&options](const std::string& text) { options.language = read_language(text); });
  app.add_flag("--auto", options.automatic, "Start each round once a player is present; exit after a --match");
  add_number(app, "--rounds", options.rounds, 1, 1'000'000, "Exit after this many rounds");
  add_seed(app, options.settings.seed, "The first round's seed; each round adds one (default: a random one)");
  add_number(app, "--bots", options.bots, 0, server::most_players, "Add a simulated crowd of this size");
  app.add_flag("--stack-keys", options.stack_keys, "Count each key press as a voter of its own");
  add_record(app, options, "Write a replay of each round into this folder");
  CLI::Option* connect = add_url(app, "--connect", options.connect, "Use this server instead of starting one");
  app.add_flag("--new-room", options.new_room, "Host in a room with a code there; a restart returns to it")
      ->needs(connect);
  app.add_flag("--another-room", options.another_room, "The same, but always with a new code")->needs(connect);
  app.add_flag("--hide-address", options.hide_address, "Start with the QR code and the address hidden");
  CLI::Option* chat = add_read_option(app, "--chat", "CHANNEL",
                                      "Take votes from this chat on Twitch; with no game named, play --match stream",
                                      [&options](const std::string& text) { options.chat = parse_channel(text); });
  app.add_flag("--chat-names", options.chat_names, "Name the best chatters as their chat does")->needs(chat);

  for (const char* name : {"--mode", "--rounds"}) app.get_option("--match")->excludes(name);

  server::add_options(app, options.server);
  for (const char* name : {"--port", "--max-players", "--max-per-address", "--trusted-proxy", "--nats"})
    connect->excludes(name);
}

bool is_plain_start(const CLI::App& app, const Options& options) {
  const auto names_a_place = [](const CLI::Option* option) {
    return option->get_name() == "--bind" || option->get_name() == "--state-dir";
  };
  return !options.server.port && std::ranges::all_of(app.parse_order(), names_a_place);
}

int run(int argc, char** argv) {
  Options options{.view = default_view(), .settings = {.seed = fresh_seed()}};
  CLI::App app{"A room steers a snake together: every phone that scans the QR code is one vote.", "crowdsnake"};
  app.require_subcommand(0, 1);
  add_game_options(app, options);

  std::string file;
  CLI::App& replay = *app.add_subcommand("replay", "Watch and check a recorded round or a daily run")->fallthrough();
  replay.add_option("file", file, "The replay")->required();
  ViewKind replay_view = default_replay_view();
  add_choice(replay, "--view", replay_view, "Where the round is shown")->type_name("window|terminal|none");

  std::optional<RoomUrl> url;
  CLI::App& daily = *app.add_subcommand("daily", "Play today's grid game, alone")->fallthrough();
  add_view(daily, options)->type_name("window|terminal");
  add_url(daily, "--submit", url, "Have this server check each finished run");
  add_record(daily, options, "Save runs in this folder (default: `daily` in the state folder)");

  CLI::App& remote = *app.add_subcommand("remote", "Print the link and QR code of the host's remote")->fallthrough();
  add_url(remote, "url", url, "The room (default: that of the game which runs here)");
  bool renew = false;
  remote.add_flag("--renew", renew, "End the link, and print a new one");

  if (const auto exit_code = parse_command_line(app, argc, argv)) return *exit_code;
  options.new_room = options.new_room || options.another_room;
  options.view_is_named = app.count("--view") > 0;
  options.is_plain_start = is_plain_start(app, options);
  options.match_is_named = app.count("--match") > 0;
  const bool names_game =
      options.match_is_named || app.count("--mode") + app.count("--pace") + app.count("--rounds") > 0;
  if (options.chat && !names_game) {
    options.plan = built_in_plan(MatchName::stream);
    options.match_is_named = true;
  }
  const bool teams_name_mode = options.settings.teams && !options.plan && app.count("--mode") == 0;
  if (teams_name_mode) options.settings.mode = Mode::teams;
  if (teams_name_mode || app.count("--mode") > 0) options.mode = options.settings.mode;
  if (app.count("--pace") > 0) options.pace = options.settings.pace;
  if (app.count("--level") > 0) options.level = options.settings.level;

  if (replay.parsed()) {
    if (replay.count("--view") > 0 || !options.view_is_named) options.view = replay_view;
    replay_command(options, path_from_text(file));
  } else if (daily.parsed()) {
    daily_command(options, url);
  } else if (remote.parsed()) {
    remote_command(options, url, renew);
  } else {
    play_command(options);
  }
  return 0;
}

}  // namespace
}  // namespace crowdsnake::display

int main(int argc, char** argv) {
  return crowdsnake::run_program("crowdsnake", [&] { return crowdsnake::display::run(argc, argv); });
}
