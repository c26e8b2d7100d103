#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/app/options.hpp"
#include "shared/platform/files.hpp"

// A host who has closed the stage's tab, or sees nothing happen, starts the game again. A second room would have
// another QR code and none of the players.
namespace crowdsnake::display {

// Holds other starts back, until this one's game can be found. Null where the state folder cannot be written.
std::unique_ptr<FileLock> wait_for_turn_to_start(const server::Options& options);

// The link to the stage of the game that runs with this state folder and address, if it is shown in a browser.
std::optional<std::string> find_running_stage(const server::Options& options);

}  // namespace crowdsnake::display
