#include "bots/commands.hpp"

#include <cstdio>

#include "bots/live_bot.hpp"
#include "bots/live_team.hpp"
#include "bots/report/folder.hpp"
#include "bots/report_text.hpp"
#include "shared/chat/chatters.hpp"
#include "shared/chat/irc_reader.hpp"
#include "shared/platform/open_files.hpp"
#include "shared/platform/terminal.hpp"
#include "shared/program/fresh_seed.hpp"
#include "shared/program/interruption.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::bots {
namespace {

// One line on standard error that is rewritten in a terminal, and repeated now and then elsewhere.
class Progress {
 public:
  void show(const std::function<std::string()>& line) {
    const Time now = Clock::now();
    if (now < next_) return;
    next_ = now + (terminal_ ? Duration{100ms} : 2s);
    log::write_plain(line() + (terminal_ ? "\x1b[K\r" : "\n"));
  }

  void clear() const {
    if (terminal_) log::write_plain("\x1b[K");
    log::flush();
  }

 private:
  bool terminal_ = is_terminal(standard_error);
  Time next_;
};

struct Played {
  std::string text;  // to be printed
  Tournament tournament;
};

Played play_comparison(const ArenaOptions& options, const std::atomic<bool>& interrupted, bool json) {
  Progress progress;
  auto [report, tournament] = run_arena(options, interrupted, [&](const ArenaReport& so_far) {
    progress.show([&] {
      const std::string games = fmt::format("Game {} of {}", so_far.games, options.games);
      return so_far.bots.size() < 2 ? games
                                    : fmt::format("{}: {} to {}", games, so_far.bots[0].wins, so_far.bots[1].wins);
    });
  });
  progress.clear();
  return {json ? encode(report) + "\n" : table_of(report), std::move(tournament)};
}

Played play_tournament(const ArenaOptions& options, const std::atomic<bool>& interrupted, bool json) {
  Progress progress;
  const Time start = Clock::now();
  Tournament tournament = run_tournament(options, interrupted, [&](int played, int planned) {
    progress.show(
        [&] { return fmt::format("{} of {} games in {:.0f} s", played, planned, to_seconds(Clock::now() - start)); });
  });
  progress.clear();
  std::string text = json ? json_of(tournament) + "\n" : table_of(tournament);
  return {std::move(text), std::move(tournament)};
}

}  // namespace

int swarm_command(const Swarm::Options& options, std::optional<int> seconds, bool json) {
  require_files(options.count, 1);
  EventLoop loop;
  loop.on_interrupt([&] { loop.stop(); });
  std::optional<std::string> unreachable;
  const Swarm swarm{loop, options, [&](const std::string& reason) {
                      unreachable = reason;
                      loop.stop();
                    }};
  Timer end{loop, [&] { loop.stop(); }};
  if (seconds) end.after(*seconds * 1s);
  Progress progress;
  Timer refresh{loop, [&] {
                  progress.show([&] { return counts_of(swarm.report()); });
                  refresh.after(500ms);
                }};
  refresh.after(500ms);
  loop.run();

  progress.clear();
  const SwarmReport report = swarm.report();
  if (json) fmt::print("{}\n", encode(report));
  if (unreachable) throw std::runtime_error("Cannot reach " + options.room.text() + ": " + *unreachable);
  if (!json) fmt::print("{}", summary_of(report));
  if (report.ok()) return 0;
  throw std::runtime_error(fmt::format("Only {} of {} bots were in the room at the end. {}", report.connected,
                                       report.count, report.problem));
}

int run_command(const RoomUrl& room, const std::string& bot, const TeamWish& team) {
  if (const auto strategy = named<Strategy>(bot)) {
    TeamLog team_log{team};
    const auto welcomed = [&](const Welcome& welcome) { team_log.take(welcome); };
    return swarm_command({room, 1, *strategy, fresh_seed(), team, welcomed}, std::nullopt, false);
  }
  run_live_bot(room, bot, team);
  return 0;
}

int arena_command(const ArenaOptions& options, bool json) {
  if (options.report) prepare_report_folder(*options.report);
  const Interruption interruption;
  const auto play = options.bots.size() > 2 || options.one_field ? play_tournament : play_comparison;
  const Played played = play(options, interruption.flag(), json);
  fmt::print("{}", played.text);
  // Whoever reads through a pipe need not wait for the report.
  std::fflush(stdout);
  if (options.report) write_report(*options.report, played.tournament, options);
  constexpr int ended_by_interrupt = 130;  // as a shell reports Ctrl+C
  return interruption.flag() ? ended_by_interrupt : 0;
}

int chat_command(const RoomUrl& room, const IrcServer& server, const std::string& channel, bool shared_chat) {
  EventLoop loop;
  loop.on_interrupt([&] { loop.stop(); });
  std::optional<std::string> failure;
  const auto fail = [&](const std::string& reason) {
    failure = reason;
    loop.stop();
  };
  // A wrong URL should show now, and not when the first viewer votes.
  bool is_reached = false;
  Client scout{loop,
               {.room = room, .path = "ws/watch"},
               {.received =
                    [&](std::string_view /*text*/) {
                      if (!is_reached) scout.finish();
                      is_reached = true;
                    },
                .closed =
                    [&](const Disconnect& disconnect) {
                      if (!is_reached) fail("Cannot reach " + room.text() + ": " + disconnect.reason);
                    }}};
  int free_sockets = raise_open_file_limit() - spare_files;
  Chatters chatters{loop, room, free_sockets};
  const auto hear = [&](const IrcMessage& line) {
    if (shared_chat || !line.from_other_channel) chatters.hear(line);
  };
  const IrcReader reader{loop, server, channel, {hear, fail}};
  loop.run();
  if (failure) throw std::runtime_error(*failure);
  return 0;
}

}  // namespace crowdsnake::bots
