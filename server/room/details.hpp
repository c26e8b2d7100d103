#pragma once

#include "server/room/door.hpp"
#include "server/room/roster.hpp"

// What a remote is told about the crowd. Every list is short, however large the room.
namespace crowdsnake::server {

using AddressCounts = std::unordered_map<std::string, int>;

// Fills in the roster where the room is small, and else the players that `details.find` asks for. Also the waves.
void list_players(Roster& roster, RoomInfo::Details& details);

std::vector<RoomInfo::Address> list_addresses(const AddressCounts& players, const AddressCounts& watchers,
                                              const AddressCounts& waiting);

std::vector<RoomInfo::Removal> list_removals(const DoorRecord& door);

// Adds the crowd of another server.
void add_details(RoomInfo::Details& details, const RoomInfo::Details& more);

}  // namespace crowdsnake::server
