#pragma once

#include "bots/arena/arena.hpp"
#include "bots/swarm.hpp"
#include "shared/chat/irc_message.hpp"

// The commands of `crowdsnake-bots`. Each returns the exit code.
namespace crowdsnake::bots {

int swarm_command(const Swarm::Options& options, std::optional<int> seconds, bool json);
int run_command(const RoomUrl& room, const std::string& bot, const TeamWish& team);
int arena_command(const ArenaOptions& options, bool json);
int chat_command(const RoomUrl& room, const IrcServer& server, const std::string& channel, bool shared_chat);

}  // namespace crowdsnake::bots
