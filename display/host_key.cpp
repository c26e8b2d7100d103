#include "display/host_key.hpp"

namespace crowdsnake::display {
namespace {

constexpr const char* no_key =
    "No host key for this server: set CROWDSNAKE_KEY to the one in the file host-key in the server's state folder.";

}  // namespace

HostKey host_key_for(const RoomUrl& server, const server::StateFolder& state) {
  if (auto given = server::StateFolder::given_host_key()) return {std::move(*given)};
  std::optional<std::string> own = state.own_host_key();
  if (!own) throw std::runtime_error(no_key);
  return {std::move(*own), [state, port = server.port](const std::string& address) -> std::optional<std::string> {
            if (state.find_server(address, port)) return std::nullopt;
            return no_key;
          }};
}

}  // namespace crowdsnake::display
