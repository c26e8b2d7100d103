#pragma once

#include <filesystem>
#include <vector>

#include "shared/chat/irc_message.hpp"
#include "shared/net/room_url.hpp"

namespace CLI {
class App;
}

namespace crowdsnake::server {

inline constexpr std::uint16_t default_port = 8080;
inline constexpr int most_players = 100'000;

inline constexpr int most_rooms = 10'000;

// Whether anyone may open a hosted room, and how many such rooms there may be.
struct OpenHosting {
  bool on = false;
  int rooms = 500;
  int rooms_per_address = 10;
};

struct Options {
  std::optional<std::uint16_t> port{};  // none for the first free one from 8080
  std::optional<std::string> bind{};    // none for all interfaces
  std::optional<RoomUrl> public_url{};
  std::filesystem::path state_dir{};  // empty for the default
  std::optional<int> max_players{};
  std::optional<int> max_per_address{};
  std::vector<std::string> trusted_proxies{};
  OpenHosting open_hosting{};
  bool allow_chat = false;  // in hosted rooms
  IrcServer irc = twitch_chat;
  std::optional<std::string> nats{};
  std::optional<std::string> nats_credentials{};
};

void add_options(CLI::App& app, Options& options);

}  // namespace crowdsnake::server
