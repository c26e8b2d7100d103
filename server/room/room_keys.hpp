#pragma once

#include <set>

#include "server/access/keys.hpp"

namespace crowdsnake::server {

// A room's keys in force, and the addresses from which its host has shown one.
class RoomKeys {
 public:
  RoomKeys(const Keys& keys, std::string room, std::uint64_t edition);

  // Does nothing unless the edition is a later one.
  void renew(std::uint64_t edition);

  const std::string& remote_key() const { return remote_key_; }
  const std::string& screen_key() const { return screen_key_; }
  bool is_remote_key(std::string_view key) const { return same_secret(key, remote_key_); }
  bool is_screen_key(std::string_view key) const { return same_secret(key, screen_key_); }

  void note_display(const std::string& address) { display_address_ = address; }
  void note_holder(const std::string& address);
  bool is_at_host(const std::string& address) const {
    return address == display_address_ || holders_.contains(address);
  }

 private:
  void derive();

  const Keys& keys_;
  std::string room_;
  std::uint64_t edition_;
  std::string remote_key_;
  std::string screen_key_;
  std::string display_address_;  // the latest one's
  std::set<std::string> holders_;
};

}  // namespace crowdsnake::server
