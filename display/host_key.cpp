#include "display/host_key.hpp"

#include "server/access/passes.hpp"

namespace crowdsnake::display {
namespace {

constexpr const char* no_key =
    "No host key for this server: set CROWDSNAKE_KEY to the one in the file host-key in the server's state folder, or "
    "for --new-room to a host link.";

}  // namespace

HostKey host_key_for(const RoomUrl& server, const server::StateFolder& state) {
  if (const auto given = server::StateFolder::given_host_key()) {
    // A whole host link may stand in for its pass.
    const std::string after_mark = given->substr(given->rfind('#') + 1);
    return {server::Passes::has_form(after_mark) ? after_mark : *given};
  }
  std::optional<std::string> own = state.own_host_key();
  if (!own) throw std::runtime_error(no_key);
  return {std::move(*own), [state, port = server.port](const std::string& address) -> std::optional<std::string> {
            if (state.find_server(address, port)) return std::nullopt;
            return no_key;
          }};
}

}  // namespace crowdsnake::display
