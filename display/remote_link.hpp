#pragma once

#include "server/state/state_folder.hpp"
#include "shared/net/room_url.hpp"

// The links that `crowdsnake remote` prints. Each function throws with a sentence for the user where it knows of no
// link that works.
namespace crowdsnake::display {

struct HostLinks {
  server::RemoteLink remote;
  std::string screen_key;
  std::string stage{};  // of a game that is shown in a browser
};

// Without a room, those of the latest game that runs on this state folder.
HostLinks find_links(const server::StateFolder& state, const std::optional<RoomUrl>& room);

// Ends a running game's links, and returns its new ones.
HostLinks renew_links(const server::StateFolder& state, const std::optional<RoomUrl>& room);

}  // namespace crowdsnake::display
