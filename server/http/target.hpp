#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace crowdsnake::server {

// What a request's path and query ask for.
struct Target {
  enum class Kind {
    unknown,
    misspelt,  // a page, as people type or paste its address
    pad,
    watch_page,
    remote_page,
    host_page,
    board_script,
    words,
    invite,
    rooms,
    replay,
    results,
    post_play,
    post_watch,
    post_remote,
    post_stage,
    post_remote_invite,
    post_key,
    post_rooms,
    post_host_link,
    daily,
    player_socket,
    watcher_socket,
    display_socket,
    remote_socket,
    stage_socket,
    health,
    metrics,
  };

  Kind kind = Kind::unknown;
  std::string room{};  // in capitals; empty for the main room
  std::string token{};
  std::string pad{};
  std::string screen{};
  std::optional<std::string_view> language{};  // the tag of a catalogue
  std::optional<std::int64_t> id{};            // of a replay
  std::optional<int> team{};
  bool revoke = false;
  bool watch = false;
  bool compact = false;
  bool alone = false;
  bool take = false;
  bool ask = false;
  bool keep = true;

  std::string authority{};  // where the request names its target as a whole URL
  // Relative to the request, since a proxy may have put the server under any path. It leads to the page that a
  // `misspelt` target meant, and from any other to the front page.
  std::string way_out{};

  bool is_post() const { return kind >= Kind::post_play && kind <= Kind::daily; }
  bool is_socket() const { return kind >= Kind::player_socket && kind <= Kind::stage_socket; }
  bool takes_get_and_post() const {
    return kind == Kind::watch_page || kind == Kind::remote_page || kind == Kind::rooms;
  }
};

Target parse_target(std::string_view text, bool post = false);

}  // namespace crowdsnake::server
