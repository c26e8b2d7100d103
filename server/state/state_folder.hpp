#pragma once

#include "server/state/slot.hpp"
#include "shared/protocol/records.hpp"

namespace crowdsnake::server {

struct RemoteLink {
  static constexpr std::string_view page = "remote#";

  std::string room_url;
  std::string key;

  std::string text() const { return room_url + std::string{page} + key; }
};

// What outlives a restart: the host key, each room's door, hosted rooms, and what games and servers note about
// themselves.
class StateFolder {
 public:
  // An empty path means `crowdsnake` in the user's own state folder.
  explicit StateFolder(std::filesystem::path path);

  // `CROWDSNAKE_KEY`, which is meant for whichever server its user names.
  static std::optional<std::string> given_host_key();
  // The folder's own, which is meant for the folder's own servers alone.
  std::optional<std::string> own_host_key() const;
  // The given one, or else the folder's, which is made where there is none.
  std::string find_or_make_host_key() const;

  // Notes that a server runs here. A restart gets the same number, and servers that run side by side do not.
  Slot register_server(const ServerRecord& server) const;
  std::vector<ServerRecord> running_servers() const;
  // The number of the running server that listens on this address and port of this machine.
  std::optional<int> find_server(const std::string& address, int port) const;

  std::filesystem::path door_path(int server, const std::string& room) const;
  // Of each room's `numbers` and `ledger`.
  std::filesystem::path points_path(int server, const std::string& room, std::string_view kind) const;
  // A server that was killed never closed its rooms.
  void remove_old_points(int server) const;
  std::filesystem::path hosted_path(int server) const;
  std::filesystem::path passes_path() const { return path_ / "host-links.json"; }
  std::filesystem::path games_path() const { return path_ / "games"; }

  // The link to the remote of a room that was last hosted from here.
  std::optional<RemoteLink> load_remote_link(const std::string& room) const;
  // Throws `std::system_error`.
  void save_remote_link(const std::string& room, const RemoteLink& link) const;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// Without the byte-order mark and the line end that an editor may have added. None where there is no such file, and
// `std::system_error` where it cannot be read.
std::optional<std::string> read_text(const std::filesystem::path& path);

}  // namespace crowdsnake::server
