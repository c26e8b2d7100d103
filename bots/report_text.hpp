#pragma once

#include "bots/arena/tournament.hpp"
#include "shared/protocol/reports.hpp"

// Reports as people read them.
namespace crowdsnake::bots {

std::string counts_of(const SwarmReport& report);
std::string summary_of(const SwarmReport& report);
std::string table_of(const ArenaReport& report);
std::string table_of(const Tournament& tournament);

}  // namespace crowdsnake::bots
