#include "bots/commands.hpp"
#include "bots/live_team.hpp"
#include "shared/platform/files.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/fresh_seed.hpp"
#include "shared/program/program.hpp"

namespace crowdsnake::bots {
namespace {

void add_named_bots(const std::vector<std::pair<std::string, std::string>>& named_bots, ArenaOptions& arena) {
  arena.names.resize(arena.bots.size());
  for (const auto& [name, bot] : named_bots) {
    arena.names.emplace_back(trimmed(name));
    arena.bots.push_back(bot);
  }
  if (arena.bots.empty()) throw CLI::RequiredError("A bot");
}

int run(int argc, char** argv) {
  CLI::App app{"Scripted players for Crowdsnake.", "crowdsnake-bots"};
  app.require_subcommand(1);
  const std::string url_help = "The room, as in its QR code";
  const std::string bot_help = "A strategy (crowd, seek, raider, random, troll), or a command in quotes";
  const std::string json_help = "Print the summary as one line of JSON";
  RoomUrl room;
  bool json = false;

  Swarm::Options swarm{.room = {}, .seed = fresh_seed()};
  std::optional<int> seconds;
  CLI::App& swarm_app = *app.add_subcommand("swarm", "Join a room with many simulated players, for play or for load");
  add_url(swarm_app, "url", swarm.room, url_help)->required();
  add_number(swarm_app, "--count", swarm.count, 1, 100'000, "Players (default: 10)");
  add_choice(swarm_app, "--strategy", swarm.strategy, "How they play");
  add_number(swarm_app, "--seconds", seconds, 1, 1'000'000, "Stop after this long (default: at Ctrl+C)");
  add_seed(swarm_app, swarm.seed, "Decides the players' traits (default: a random one)");
  swarm_app.add_flag("--json", json, json_help);

  std::string bot;
  TeamWish team;
  CLI::App& run_app = *app.add_subcommand("run", "Play one bot in a room");
  add_url(run_app, "url", room, url_help)->required();
  run_app.add_option("bot", bot, bot_help)->required();
  add_read_option(run_app, "--team", "TEAM", "A team's name, such as Ice, or its number from 0 (default: the smallest)",
                  [&](const std::string& text) { team.team = parse_team(text); });
  run_app.add_flag("--alone", team.alone, "Keep everyone else out of that team, or of the first free one after Sun");
  run_app.callback([&] {
    if (team.alone && team.team == 0) throw CLI::ValidationError("--alone", "Sun stays with the people");
  });

  ArenaOptions arena;
  std::vector<std::pair<std::string, std::string>> named_bots;
  int delay_ms = 0;
  CLI::App& arena_app = *app.add_subcommand("arena", "Compare or rank bots in seeded games, without a network");
  arena_app.add_option("bots", arena.bots, bot_help + ". Three or more play a round robin");
  arena_app.add_option("--bot", named_bots, "One more bot, under this name; may be repeated")
      ->type_name("NAME BOT")
      ->allow_extra_args(false);
  arena_app.add_flag("--one-field", arena.one_field, "Rank two to eight bots that all play at once");
  add_number(arena_app, "--games", arena.games, 1, 10'000'000,
             "Games to play; a tournament finishes its last seed (default: 100)");
  add_number(arena_app, "--jobs", arena.jobs, 1, 1024, "Games at a time (default: one for each core)");
  add_seed(arena_app, arena.settings.seed, "The first game's seed (default: 1)");
  const CLI::Option* mode = add_choice(arena_app, "--mode", arena.settings.mode, "")
                                ->description("The game (default: teams, and coop for one bot)");
  add_round_options(arena_app, arena.settings);
  add_number(arena_app, "--delay-ms", delay_ms, 0, 60'000, "Bots see each world this much later (default: 0)");
  add_read_option(arena_app, "--record", "DIR", "Write a replay of each game into this folder",
                  [&](const std::string& text) { arena.record = path_from_text(text); });
  add_read_option(arena_app, "--report", "DIR",
                  "Write a page with the results and replays, as index.html in this folder",
                  [&](const std::string& text) { arena.report = path_from_text(text); });
  arena_app.add_flag("--json", json, json_help);
  arena_app.callback([&] { add_named_bots(named_bots, arena); });

  IrcServer irc = twitch_chat;
  std::string channel;
  bool shared_chat = false;
  CLI::App& chat_app = *app.add_subcommand("chat", "Make each chatter in an IRC or Twitch channel a player");
  add_url(chat_app, "url", room, url_help)->required();
  add_read_option(chat_app, "--irc", "SERVER", "Such as ircs://host:6697 or irc://host:6667 (default: Twitch's)",
                  [&](const std::string& text) { irc = parse_irc_server(text); });
  add_read_option(chat_app, "--channel", "NAME", "With or without its #, or its address on Twitch",
                  [&](const std::string& text) { channel = parse_channel(text); })
      ->required();
  chat_app.add_flag("--shared-chat", shared_chat, "In Twitch's shared chat, the other channels' viewers vote too");

  if (const auto exit_code = parse_command_line(app, argc, argv)) return *exit_code;
  if (swarm_app.parsed()) return swarm_command(swarm, seconds, json);
  if (run_app.parsed()) return run_command(room, bot, team);
  if (chat_app.parsed()) return chat_command(room, irc, channel, shared_chat);

  if (mode->empty() && (arena.bots.size() > 1 || arena.one_field)) arena.settings.mode = Mode::teams;
  arena.delay = delay_ms * 1ms;
  return arena_command(arena, json);
}

}  // namespace
}  // namespace crowdsnake::bots

int main(int argc, char** argv) {
  return crowdsnake::run_program("crowdsnake-bots", [&] { return crowdsnake::bots::run(argc, argv); });
}
