#pragma once

#include <filesystem>

#include "shared/protocol/messages.hpp"

namespace crowdsnake::server {

struct RemoteLink {
  static constexpr std::string_view page = "remote#";

  std::string room_url;
  std::string key;

  std::string text() const { return room_url + std::string{page} + key; }
};

// What outlives a restart: the host key, each room's lock and removals, and a host's links to remotes.
class StateFolder {
 public:
  // An empty path means `$XDG_STATE_HOME/crowdsnake`.
  explicit StateFolder(std::filesystem::path path);

  // From `CROWDSNAKE_KEY`, or else from the folder.
  std::string host_key() const;
  std::string find_or_make_host_key() const;

  // A failure of these is logged, and the show goes on.
  std::optional<DoorRecord> load_door(const std::string& room) const;
  void save_door(const std::string& room, const DoorRecord& door) const;
  void erase_door(const std::string& room) const;

  // The link to the remote of a room that this machine has hosted, or without a room the latest of them.
  std::optional<RemoteLink> load_remote_link(const std::optional<std::string>& room) const;
  void save_remote_link(const std::string& room, const RemoteLink& link) const;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::optional<std::string> find_host_key() const;
  std::filesystem::path door_path(const std::string& room) const;

  std::filesystem::path path_;
};

}  // namespace crowdsnake::server
