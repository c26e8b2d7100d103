#include "server/app/host_link.hpp"

#include <algorithm>

#include "server/access/passes.hpp"
#include "server/network/join_urls.hpp"
#include "server/state/state_folder.hpp"
#include "shared/base/text.hpp"
#include "shared/net/http_post.hpp"
#include "shared/platform/interfaces.hpp"
#include "shared/program/log.hpp"
#include "shared/program/wall_clock.hpp"

namespace crowdsnake::server {
namespace {

std::string ask(const ServerRecord& server, const StateFolder& state, bool revoke) {
  const std::optional<std::string> given = StateFolder::given_host_key();
  const std::string key = given ? *given : state.own_host_key().value_or("");
  const bool listens_on_all = server.address == "::" || server.address == "0.0.0.0";
  const RoomUrl url{.hostname = listens_on_all ? "127.0.0.1" : server.address,
                    .port = static_cast<std::uint16_t>(server.port)};
  const std::string reply = http_post(url, revoke ? "host-link?revoke=1" : "host-link", "", key);

  // An error comes in a list of one.
  const Message message = decode(reply.starts_with('[') ? reply.substr(1, reply.size() - 2) : reply);
  if (const auto* link = std::get_if<HostLink>(&message)) return printable(link->url, reply.size());
  const auto* error = std::get_if<Error>(&message);
  if (error != nullptr && error->code == refusal::bad_key.code) {
    throw std::runtime_error("The server at " + url.text() + " has another host key. Set CROWDSNAKE_KEY as it has it.");
  }
  if (error != nullptr && error->code == refusal::unsaved.code) {
    throw std::runtime_error(
        "The server cannot write its state folder, so old links have ended only until it restarts.");
  }
  throw std::runtime_error("The server at " + url.text() + " makes no host links. Restart it after an upgrade.");
}

std::string make(const Options& options, const StateFolder& state, bool revoke) {
  log::warn(
      "No server runs with the state folder {}, so this link is for one that will. For another, give its --state-dir.",
      state.path().string());
  const Keys keys{state.find_or_make_host_key()};
  Networks networks{list_interfaces, {}};
  JoinUrls urls{options, options.port.value_or(default_port), networks};
  try {
    const auto now = static_cast<Stamp>(unix_milliseconds() * 1000);
    return urls.best_url(Clock::now()) + "host#" + Passes{keys, state.passes_path()}.issue(now, revoke);
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        fmt::format("Nothing is revoked: cannot write in {}: {}.", state.path().string(), error.code().message()));
  }
}

}  // namespace

std::string find_host_link(const Options& options, bool revoke) {
  const StateFolder state{options.state_dir};
  const std::vector<ServerRecord> servers = state.running_servers();
  if (servers.empty()) return make(options, state, revoke);

  const auto named = std::ranges::find(servers, options.port.value_or(0), &ServerRecord::port);
  const std::string link = ask(named == servers.end() ? servers.front() : *named, state, revoke);
  return options.public_url ? options.public_url->text() + link.substr(link.rfind("host#")) : link;
}

}  // namespace crowdsnake::server
