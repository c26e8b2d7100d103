#pragma once

#include <string>

namespace crowdsnake::server {

// What a request's path and query ask for.
struct Target {
  enum class Kind {
    unknown,
    room_without_slash,
    pad,
    watch_page,
    remote_page,
    board_script,
    invite,
    post_play,
    player_socket,
    watcher_socket,
    display_socket,
    remote_socket,
    health,
    metrics,
    daily,
  };

  Kind kind = Kind::unknown;
  std::string room{};  // in capitals; empty for the main room
  std::string token{};
  bool watch = false;
  bool take = false;

  bool is_socket() const { return kind >= Kind::player_socket && kind <= Kind::remote_socket; }
};

Target parse_target(std::string_view text);

}  // namespace crowdsnake::server
