#pragma once

#include "bots/arena/tournament.hpp"

// The folder of `--report`. Both functions throw with a sentence for the user.
namespace crowdsnake::bots {

// Makes it, and refuses one that cannot be written, or whose `index.html` is not an earlier report.
void prepare_report_folder(const std::filesystem::path& folder);

// Replaces an earlier report whole or not at all, and logs where the new one is.
void write_report(const std::filesystem::path& folder, const Tournament& tournament, const ArenaOptions& options);

}  // namespace crowdsnake::bots
