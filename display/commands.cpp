#include "display/commands.hpp"

#include <fstream>

#include "display/browser_game.hpp"
#include "display/network.hpp"
#include "display/remote_link.hpp"
#include "display/shows/daily_show.hpp"
#include "display/shows/live_show.hpp"
#include "display/shows/replay_show.hpp"
#include "shared/net/address.hpp"
#include "shared/platform/browser.hpp"
#include "shared/program/interruption.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::display {
namespace {

constexpr bool has_window = CROWDSNAKE_WINDOW != 0;
constexpr bool has_terminal = CROWDSNAKE_TERMINAL != 0;

std::unique_ptr<View> make_view(const Options& options) {
  const ViewKind kind = options.view;
  if (kind == ViewKind::browser) throw std::runtime_error("Only a live game can be shown with --view browser.");
  if (kind == ViewKind::window) return make_window_view(options.language);
  return kind == ViewKind::terminal ? make_terminal_view() : make_headless_view();
}

// Null where the game is to be shown in a browser.
std::unique_ptr<View> make_live_view(const Options& options) {
  if (options.view == ViewKind::browser) return nullptr;
  try {
    return make_view(options);
  } catch (const LanguageNotDrawn&) {
    if (options.view_is_named || options.connect) throw;
    log::info("The window cannot draw the language {}, so the game is shown on the stage",
              options.language.value_or(""));
    return nullptr;
  } catch (const std::runtime_error&) {
    if (options.view_is_named || options.connect || !has_browser()) throw;
    return nullptr;
  }
}

void run_offline(Show& show, const Options& options) {
  const Interruption interruption;
  run(show, *make_view(options), interruption.flag());
}

Replay load_replay(const std::filesystem::path& path) {
  if (std::error_code unreadable; is_directory(path, unreadable)) {
    throw std::runtime_error(path.string() + " is a folder. Name one of the files in it.");
  }
  std::ifstream file{path, std::ios::binary};
  if (!file) throw std::system_error(errno, std::generic_category(), "Cannot read " + path.string());
  try {
    return read_replay(file);
  } catch (const std::invalid_argument& fault) {
    throw std::runtime_error(path.string() + ", " + fault.what());
  }
}

}  // namespace

ViewKind default_view() { return has_window ? ViewKind::window : ViewKind::browser; }

ViewKind default_replay_view() { return has_window ? ViewKind::window : ViewKind::none; }

void play_command(const Options& options) {
  std::optional<Recorder> recorder;
  if (options.record) recorder.emplace(*options.record);
  const auto view = make_live_view(options);
  if (!view) return play_in_browser(options, std::move(recorder));
  Network network{options};
  LiveShow show{options, network, std::move(recorder)};
  run(show, *view, network.interrupted());
  network.saved_game().note_quit();
}

void replay_command(const Options& options, const std::filesystem::path& file) {
  Replay replay = load_replay(file);
  if (!replay.result) log::info("{} was cut short after line {}, and plays up to the cut", file.string(), replay.lines);

  std::optional<std::string> mismatch;
  if (replay.daily) {
    log::info("The daily run of {} scores {}", text_of(*replay.daily), replay.worlds.back().scores().front());
  } else if (!replay.header.has_known_rules()) {
    log::info("Recorded under rules {} where these are {}, so it is shown and not checked",
              replay.header.settings.rules, rules_version);
  } else {
    mismatch = find_mismatch(replay);
    const std::string checksum = replay.result ? fmt::format(", checksum {}", replay.result->checksum) : "";
    if (!mismatch) log::info("The tallies give the same round{}", checksum);
  }

  replay.unchecked = mismatch || !replay.header.has_known_rules();
  ReplayShow show{replay, options.view == ViewKind::none};
  run_offline(show, options);
  if (mismatch) throw std::runtime_error(fmt::format("Mismatch in {}: {}.", file.string(), *mismatch));
}

void daily_command(const Options& options, const std::optional<RoomUrl>& submit) {
  if (!has_window && !has_terminal) {
    throw std::runtime_error("The daily run is played in the window or the terminal, and this build has neither.");
  }
  if (options.view == ViewKind::none)
    throw std::runtime_error("The daily run needs a player: use --view window or terminal.");
  DailyShow show{options.record.value_or(server::StateFolder{options.server.state_dir}.path() / "daily"), submit};
  run_offline(show, options);
  show.finish();
}

void remote_command(const Options& options, const std::optional<RoomUrl>& room, bool renew) {
  const server::StateFolder state{options.server.state_dir};
  const HostLinks links = renew ? renew_links(state, room) : find_links(state, room);
  const std::string link = links.remote.text();
  if (const RoomUrl url = parse_room_url(link); !url.secure && scope_of(url.hostname) == Scope::internet) {
    log::warn("Over http:// the remote's key crosses the internet unencrypted");
  }
  for (const std::string& line : half_block_lines(make_qr_code(link))) fmt::print("\x1b[30;107m{}\x1b[0m\n", line);
  fmt::print("{}\nWhoever has this link runs the game. Keep it off the projector.\n", link);
  if (!links.stage.empty()) fmt::print("The stage, for the projector, is at {}\n", links.stage);
  if (links.screen_key.empty()) return;
  fmt::print("A browser or OBS is served before all other watchers at {}watch?screen={}\n", links.remote.room_url,
             links.screen_key);
}

}  // namespace crowdsnake::display
