#pragma once

#include "server/app/options.hpp"

namespace crowdsnake::server {

// Asks the server that runs with this state folder, which knows its address and tells the rest of its cluster. Without
// one, the link is made from the folder and the options. Throws with a sentence for the user.
std::string find_host_link(const Options& options, bool revoke);

}  // namespace crowdsnake::server
