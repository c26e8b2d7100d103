#pragma once

#include "server/state/state_folder.hpp"
#include "shared/net/client.hpp"

namespace crowdsnake::display {

// The host key for a server, and the options of a client that may carry it. `CROWDSNAKE_KEY` goes wherever its user
// says. The state folder's key goes only to a server that runs on that folder: even a loopback address may be a tunnel.
struct HostKey {
  std::string key;
  decltype(Client::Options::object_to_peer) object_to_peer{};
};

// Throws with a sentence for the user where there is none.
HostKey host_key_for(const RoomUrl& server, const server::StateFolder& state);

}  // namespace crowdsnake::display
