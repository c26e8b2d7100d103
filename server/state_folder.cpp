#include "server/state_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "server/keys.hpp"
#include "server/system.hpp"
#include "shared/client/log.hpp"
#include "shared/protocol/text.hpp"

namespace crowdsnake::server {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_key_length = 512;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : std::string{trimmed(value)};
}

fs::path default_path() {
  if (const fs::path state = environment("XDG_STATE_HOME"); state.is_absolute()) return state / "crowdsnake";
  const fs::path home = environment("HOME");
  return (home.empty() ? home_folder() : home) / ".local/state/crowdsnake";
}

// Without the byte-order mark and the line end that an editor may have added.
std::optional<std::string> read_text(const fs::path& path) {
  std::ifstream file{path, std::ios::binary};
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  if (!file) throw std::system_error(errno, std::generic_category(), "Cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return std::string{trimmed(without_byte_order_mark(text.view()))};
}

std::string file_name(const std::string& room) { return room.empty() ? "main" : room; }

std::string checked_key(std::string key, const std::string& source) {
  const auto printable = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (key.empty() || key.size() > max_key_length || !std::ranges::all_of(key, printable)) {
    throw std::runtime_error(fmt::format("The host key in {} must be one line of 1 to 512 ASCII characters.", source));
  }
  return key;
}

}  // namespace

StateFolder::StateFolder(fs::path path) : path_(path.empty() ? default_path() : std::move(path)) {}

std::optional<std::string> StateFolder::find_host_key() const {
  if (std::string key = environment("CROWDSNAKE_KEY"); !key.empty()) return checked_key(key, "CROWDSNAKE_KEY");
  const fs::path file = path_ / "host-key";
  const auto key = read_text(file);
  return key ? std::optional{checked_key(*key, file.string())} : std::nullopt;
}

std::string StateFolder::find_or_make_host_key() const {
  if (auto key = find_host_key()) return *key;
  const fs::path file = path_ / "host-key";
  try {
    write_private_file(file, fmt::format("{:016x}{:016x}\n", random_bits(), random_bits()), Existing::keep);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("Cannot keep a host key in {}: {}. Choose another --state-dir.",
                                         path_.string(), error.code().message()));
  }
  log::info("Made a host key in {}", file.string());
  // Read back, since a program that started at the same moment may have won.
  return host_key();
}

std::string StateFolder::host_key() const {
  if (auto key = find_host_key()) return *key;
  throw std::runtime_error(
      "No host key: set CROWDSNAKE_KEY to the server's, which is in the file host-key in its state folder.");
}

std::optional<DoorRecord> StateFolder::load_door(const std::string& room) const {
  try {
    const auto text = read_text(door_path(room));
    if (!text) return std::nullopt;
    const Message message = decode(*text);
    if (const auto* door = std::get_if<DoorRecord>(&message)) return *door;
    const auto* malformed = std::get_if<Malformed>(&message);
    log::warn("{} is ignored, so its room is unlocked. {}", door_path(room).string(),
              malformed != nullptr ? malformed->reason : "It holds no lock.");
  } catch (const std::system_error& error) {
    log::warn("{}", error.what());
  }
  return std::nullopt;
}

void StateFolder::save_door(const std::string& room, const DoorRecord& door) const {
  try {
    write_private_file(door_path(room), encode(door) + "\n", Existing::replace);
  } catch (const std::system_error& error) {
    log::warn("The lock and removals will not survive a restart: cannot write {}: {}", door_path(room).string(),
              error.code().message());
  }
}

void StateFolder::erase_door(const std::string& room) const {
  std::error_code ignored;
  fs::remove(door_path(room), ignored);
}

std::optional<RemoteLink> StateFolder::load_remote_link(const std::optional<std::string>& room) const {
  const std::string text = read_text(path_ / "remotes" / (room ? file_name(*room) : "latest")).value_or("");
  const std::size_t page = text.rfind(RemoteLink::page);
  if (page == std::string::npos) return std::nullopt;
  return RemoteLink{text.substr(0, page), text.substr(page + RemoteLink::page.size())};
}

void StateFolder::save_remote_link(const std::string& room, const RemoteLink& link) const {
  try {
    for (const std::string& name : {file_name(room), std::string{"latest"}}) {
      write_private_file(path_ / "remotes" / name, link.text() + "\n", Existing::replace);
    }
  } catch (const std::system_error& error) {
    log::warn("`crowdsnake remote` will not find this room: cannot write in {}: {}", path_.string(),
              error.code().message());
  }
}

fs::path StateFolder::door_path(const std::string& room) const { return path_ / "rooms" / (file_name(room) + ".json"); }

}  // namespace crowdsnake::server
