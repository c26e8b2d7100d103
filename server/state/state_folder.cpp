#include "server/state/state_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "server/access/keys.hpp"
#include "server/network/networks.hpp"
#include "shared/base/text.hpp"
#include "shared/net/address.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_key_length = 512;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : std::string{trimmed(value)};
}

std::string file_name(const std::string& room) { return room.empty() ? "main" : room; }

std::string folder_name(const std::string& stem, int server) {
  return server == 1 ? stem : fmt::format("{}-{}", stem, server);
}

std::string checked_key(std::string key, const std::string& source) {
  const auto printable = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (key.empty() || key.size() > max_key_length || !std::ranges::all_of(key, printable)) {
    throw std::runtime_error(fmt::format("The host key in {} must be one line of 1 to 512 ASCII characters.", source));
  }
  return key;
}

std::optional<ServerRecord> server_in(const Slot::Entry& entry) {
  const auto server = decode_server(entry.text);
  return server ? std::optional{*server} : std::nullopt;
}

bool listens_on(const ServerRecord& server, const std::string& address) {
  if (server.address == address) return true;
  const bool on_all = server.address == "::" || (server.address == "0.0.0.0" && !address.contains(':'));
  return on_all &&
         (scope_of(address) == Scope::loopback || Networks{list_interfaces, {}}.is_own(address, Clock::now()));
}

}  // namespace

StateFolder::StateFolder(fs::path path) : path_(path.empty() ? user_state_folder() / "crowdsnake" : std::move(path)) {}

std::optional<std::string> StateFolder::given_host_key() {
  const std::string key = environment("CROWDSNAKE_KEY");
  return key.empty() ? std::nullopt : std::optional{checked_key(key, "CROWDSNAKE_KEY")};
}

std::optional<std::string> StateFolder::own_host_key() const {
  const fs::path file = path_ / "host-key";
  const auto key = read_text(file);
  return key ? std::optional{checked_key(*key, file.string())} : std::nullopt;
}

std::string StateFolder::find_or_make_host_key() const {
  if (auto key = given_host_key()) return *key;
  if (auto key = own_host_key()) return *key;
  const fs::path file = path_ / "host-key";
  const std::string made = fmt::format("{:016x}{:016x}", random_bits(), random_bits());
  try {
    write_private_file(file, made + "\n", Existing::keep);
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        fmt::format("Cannot keep a host key in {}: {}. Choose another state folder with --state-dir.", path_.string(),
                    error.code().message()));
  }
  log::info("Made a host key in {}", file.string());
  // Read back, since a program that started at the same moment may have won.
  return own_host_key().value_or(made);
}

Slot StateFolder::register_server(const ServerRecord& server) const {
  const auto choose = [&](const std::vector<Slot::Entry>& entries) {
    std::optional<int> first_free;
    for (const Slot::Entry& entry : entries) {
      if (entry.held) continue;
      if (server_in(entry) == server) return std::optional{entry.number};
      if (!first_free) first_free = entry.number;
    }
    return first_free;
  };
  Slot slot{path_ / "servers", choose};
  try {
    slot.write(encode(server));
  } catch (const std::system_error& error) {
    log::warn("Cannot write in {}: {}. Nothing that a host sets will survive a restart.", path_.string(),
              error.code().message());
  }
  return slot;
}

std::vector<ServerRecord> StateFolder::running_servers() const {
  std::vector<ServerRecord> servers;
  for (const Slot::Entry& entry : Slot::list(path_ / "servers")) {
    if (const auto server = server_in(entry); entry.held && server) servers.push_back(*server);
  }
  return servers;
}

std::optional<int> StateFolder::find_server(const std::string& address, int port) const {
  for (const Slot::Entry& entry : Slot::list(path_ / "servers")) {
    const auto server = server_in(entry);
    if (entry.held && server && server->port == port && listens_on(*server, address)) return entry.number;
  }
  return std::nullopt;
}

fs::path StateFolder::door_path(int server, const std::string& room) const {
  return path_ / folder_name("rooms", server) / (file_name(room) + ".json");
}

fs::path StateFolder::points_path(int server, const std::string& room, std::string_view kind) const {
  return path_ / folder_name("points", server) / fmt::format("{}.{}.json", file_name(room), kind);
}

void StateFolder::remove_old_points(int server) const {
  const auto yesterday = fs::file_time_type::clock::now() - 24h;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{path_ / folder_name("points", server), ignored}) {
    if (entry.last_write_time(ignored) < yesterday) fs::remove(entry.path(), ignored);
  }
}

fs::path StateFolder::hosted_path(int server) const { return path_ / folder_name("hosted", server); }

std::optional<RemoteLink> StateFolder::load_remote_link(const std::string& room) const {
  const std::string text = read_text(path_ / "remotes" / file_name(room)).value_or("");
  const std::size_t page = text.rfind(RemoteLink::page);
  if (page == std::string::npos) return std::nullopt;
  return RemoteLink{text.substr(0, page), text.substr(page + RemoteLink::page.size())};
}

void StateFolder::save_remote_link(const std::string& room, const RemoteLink& link) const {
  write_private_file(path_ / "remotes" / file_name(room), link.text() + "\n", Existing::replace);
}

std::optional<std::string> read_text(const fs::path& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  if (!file) throw std::system_error(errno, std::generic_category(), "Cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return std::string{trimmed(without_byte_order_mark(text.str()))};
}

}  // namespace crowdsnake::server
