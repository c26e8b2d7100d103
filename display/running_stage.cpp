#include "display/running_stage.hpp"

#include <thread>

#include "display/remote_link.hpp"
#include "display/saved_game.hpp"
#include "server/access/keys.hpp"

namespace crowdsnake::display {
namespace {

std::optional<std::string> look_for_stage(const server::StateFolder& state, const server::Options& options) {
  for (const GameRecord& game : SavedGame::running(state)) {
    const std::optional<RoomUrl> room = try_room_url(game.room_url);
    if (!room || room->hostname != options.bind.value_or("127.0.0.1")) continue;
    try {
      const std::string stage = find_links(state, room).stage;
      if (!stage.empty()) return stage + "&owner=" + server::Keys{state.find_or_make_host_key()}.owner_key("");
    } catch (const std::runtime_error&) {
      // That game is just ending.
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace

std::unique_ptr<FileLock> wait_for_turn_to_start(const server::Options& options) {
  const server::StateFolder state{options.state_dir};
  try {
    make_private_folder(state.games_path());
    return std::make_unique<FileLock>(state.games_path() / "start.lock", FileLock::Busy::wait);
  } catch (const std::system_error&) {
    // The server says what is wrong with the folder.
    return nullptr;
  }
}

std::optional<std::string> find_running_stage(const server::Options& options) {
  const server::StateFolder state{options.state_dir};
  if (state.running_servers().empty()) return std::nullopt;
  // On Windows a game's record cannot be read in the moment that it is replaced, as it is right after its start.
  constexpr int most_looks = 5;
  for (int looks = 0; looks < most_looks; ++looks) {
    if (auto stage = look_for_stage(state, options)) return stage;
    std::this_thread::sleep_for(50ms);
  }
  return std::nullopt;
}

}  // namespace crowdsnake::display
