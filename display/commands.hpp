#pragma once

#include "display/options.hpp"

// The commands of `crowdsnake`. Each throws with a sentence for the user where it fails.
namespace crowdsnake::display {

// The window. A build without one shows a game in the browser, and only checks a replay.
ViewKind default_view();
ViewKind default_replay_view();

void play_command(const Options& options);
void replay_command(const Options& options, const std::filesystem::path& file);
void daily_command(const Options& options, const std::optional<RoomUrl>& submit);
void remote_command(const Options& options, const std::optional<RoomUrl>& room, bool renew);

}  // namespace crowdsnake::display
