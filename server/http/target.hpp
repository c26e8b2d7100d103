#pragma once

#include <string>

namespace crowdsnake::server {

// What a request's path and query ask for.
struct Target {
  enum class Kind {
    unknown,
    misspelt,  // a page, as people type or paste its address
    pad,
    watch_page,
    remote_page,
    board_script,
    invite,
    post_play,
    post_watch,
    post_remote,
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
  std::string pad{};
  std::string screen{};
  bool watch = false;
  bool take = false;
  bool ask = false;
  bool keep = true;

  std::string authority{};  // where the request names its target as a whole URL
  // Relative to the request, since a proxy may have put the server under any path. It leads to the page that a
  // `misspelt` target meant, and from any other to the front page.
  std::string way_out{};

  bool is_post() const { return (kind >= Kind::post_play && kind <= Kind::post_remote) || kind == Kind::daily; }
  bool is_socket() const { return kind >= Kind::player_socket && kind <= Kind::remote_socket; }
};

Target parse_target(std::string_view text, bool post = false);

}  // namespace crowdsnake::server
