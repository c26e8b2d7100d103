#pragma once

#include <string>

#include "bots/live_team.hpp"
#include "shared/net/room_url.hpp"

namespace crowdsnake::bots {

// Plays a command in a real room until the program is interrupted. A bot that is slower than the game gets the newest
// world. Throws with a sentence for the user where the room cannot be reached or the bot fails.
void run_live_bot(const RoomUrl& room, const std::string& command, const TeamWish& team);

}  // namespace crowdsnake::bots
