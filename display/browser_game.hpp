#pragma once

#include "display/options.hpp"
#include "shared/replay/recorder.hpp"

namespace crowdsnake::display {

// Starts a server whose main room is hosted, opens that room's stage, and returns when the game is over or interrupted.
// A plain start only opens the stage of such a game, if one is running.
void play_in_browser(const Options& options, std::optional<Recorder> recorder);

}  // namespace crowdsnake::display
