#include "display/browser_game.hpp"

#include <fmt/ranges.h>

#include "display/running_stage.hpp"
#include "display/saved_game.hpp"
#include "server/app/server.hpp"
#include "shared/platform/browser.hpp"
#include "shared/platform/terminal.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::display {
namespace {

// The link has the remote's key in it, so it is shown only where it is needed, and never goes into a log file.
void open_stage(const std::string& link) {
  if (open_in_browser(link)) {
    log::info("The stage opens in your browser. If it does not, `crowdsnake remote` prints its link");
  } else if (is_terminal(standard_error)) {
    log::warn("No browser could be opened. Open this link in one, and keep it off the projector: {}", link);
  } else {
    log::warn("No browser could be opened. `crowdsnake remote` prints the stage's link");
  }
}

// The host is the server's operator here.
server::Options with_chat(server::Options options) {
  options.allow_chat = true;
  return options;
}

// What the server leaves to the program around it: the replays' files, the saved settings, the log and the end.
class BrowserGame {
 public:
  BrowserGame(const Options& options, std::optional<Recorder> recorder, std::unique_ptr<FileLock> turn)
      : turn_(std::move(turn)),
        recorder_(std::move(recorder)),
        server_(loop_, with_chat(options.server)),
        saved_(server::StateFolder{options.server.state_dir}, options, server_.own_url(), server_.number()) {
    loop_.on_interrupt([this] { stop(); });
    const Settings settings = saved_.settings_from(options.settings);
    const HostedRecord record{.mode = settings.mode,
                              .pace = settings.pace,
                              .join_hidden = saved_.join_hidden(),
                              .bots = options.bots,
                              .chat = options.chat.value_or(""),
                              .match = saved_.match()};
    const std::string stage = server_.host_main_room(
        record, {.settings = settings,
                 .options = {.automatic = options.automatic,
                             .rounds = options.rounds,
                             .stack_keys = options.stack_keys,
                             .one_match = options.exits_after_match()},
                 .obeyed = [this](const Command& command, const Match& match) { saved_.note_command(command, match); },
                 .stepped = [this](const Match& match, const Match::Output& output) { take(match, output); },
                 .informed = [this](const std::string& url, const RoomInfo& room) { take(url, room); }});
    open_stage(stage);
    log::info("Leave this window open while you play. Ctrl+C quits");
  }

  void run() {
    loop_.run();
    saved_.note_quit();
  }

 private:
  void take(const Match& match, const Match::Output& output) {
    if (recorder_) recorder_->take(output.recording);
    saved_.set_match(match.record());
    if (output.result) log::info("Round {} ended: {}", match.rounds_played(), fmt::join(output.result->scores, " to "));
    if (!match.has_rounds_left() && match.phase() != Phase::results) loop_.post([this] { stop(); });
  }

  void take(const std::string& join_url, const RoomInfo& room) {
    saved_.set_links(join_url, room);
    saved_.note_alive();
    turn_.reset();
    if (join_url != join_url_) log::info("Join at {}", join_url);
    join_url_ = join_url;
  }

  void stop() {
    server_.stop([this] { loop_.stop(); });
  }

  std::unique_ptr<FileLock> turn_;  // until another start can find this game
  std::optional<Recorder> recorder_;
  EventLoop loop_;
  server::Server server_;
  SavedGame saved_;
  std::string join_url_;
};

}  // namespace

void play_in_browser(const Options& options, std::optional<Recorder> recorder) {
  if (options.connect) {
    throw std::runtime_error("--view browser starts a server of its own. To host on another, open its host link.");
  }
  if (options.bots > Command::most_bots) {
    throw std::runtime_error(fmt::format("--view browser takes at most {} bots.", Command::most_bots));
  }
  std::unique_ptr<FileLock> turn;
  if (options.is_plain_start) {
    turn = wait_for_turn_to_start(options.server);
    if (const auto stage = find_running_stage(options.server)) {
      log::info("The game is already running. For a second one, give a --port");
      return open_stage(*stage);
    }
  }
  BrowserGame{options, std::move(recorder), std::move(turn)}.run();
}

}  // namespace crowdsnake::display
