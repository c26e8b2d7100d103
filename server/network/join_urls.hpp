#pragma once

#include "server/app/options.hpp"
#include "server/network/networks.hpp"

namespace crowdsnake::server {

// The URLs under which phones may reach this server. They follow the machine from one network to the next.
class JoinUrls {
 public:
  JoinUrls(const Options& options, std::uint16_t port, Networks& networks);

  std::optional<std::string> public_url(const std::string& room) const;
  std::vector<std::string> local_urls(const std::string& room, Time now);

  // The server's root, as a browser elsewhere is likeliest to reach it.
  std::string best_url(Time now);

  // For a program on this machine.
  RoomUrl own_url() const { return {.hostname = bound_.value_or("127.0.0.1"), .port = port_}; }

 private:
  std::optional<RoomUrl> public_url_;
  std::optional<std::string> bound_;
  std::uint16_t port_;
  Networks& networks_;
};

}  // namespace crowdsnake::server
