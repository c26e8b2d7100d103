#pragma once

#include "server/room/roster.hpp"

// What a remote is told about the players.
namespace crowdsnake::server {

// Fills in the roster, where the room is small, and the busiest addresses.
void list_players(Roster& roster, RoomInfo::Details& details);

// Adds the watchers, roster and addresses of more players.
void add_details(RoomInfo::Details& details, const RoomInfo::Details& more);

}  // namespace crowdsnake::server
