#include "server/http/target.hpp"

#include <array>

#include "shared/client/room_url.hpp"
#include "shared/protocol/text.hpp"

namespace crowdsnake::server {
namespace {

using Kind = Target::Kind;

struct Path {
  std::string_view text;
  Kind kind;
  bool root_only = false;
};

constexpr std::array paths{
    Path{"", Kind::pad},
    Path{"watch", Kind::watch_page},
    Path{"remote", Kind::remote_page},
    Path{"board.js", Kind::board_script},
    Path{"invite", Kind::invite},
    Path{"play", Kind::post_play},
    Path{"ws/play", Kind::player_socket},
    Path{"ws/watch", Kind::watcher_socket},
    Path{"ws/display", Kind::display_socket},
    Path{"ws/remote", Kind::remote_socket},
    Path{"healthz", Kind::health, true},
    Path{"metrics", Kind::metrics, true},
    Path{"daily", Kind::daily, true},
};

// Not with Boost.URL, which in 1.81 crashes on `?#`. No value here needs escapes, and all else is passed over: apps add
// all sorts of things to a link that they open.
void read_query(std::string_view text, Target& target) {
  while (!text.empty()) {
    std::string_view value = take_until('&', text);
    const std::string_view key = take_until('=', value);
    if (key == "token") target.token = value;
    if (key == "watch") target.watch = value == "1";
    if (key == "take") target.take = value == "1";
  }
}

}  // namespace

Target parse_target(std::string_view text) {
  Target target;
  const std::size_t mark = text.find('?');
  if (mark != std::string_view::npos) read_query(text.substr(mark + 1), target);

  std::string_view path = text.substr(0, mark);
  if (!path.starts_with('/')) return target;
  // A proxy that strips a sub-path often leaves two.
  while (path.starts_with('/')) path.remove_prefix(1);

  if (path.starts_with("r/") || path.starts_with("R/")) {
    const std::size_t end = path.find('/', 2);
    const auto code = parse_room_code(path.substr(0, end).substr(2));
    if (!code) return target;
    target.room = *code;
    if (end == std::string_view::npos) {
      target.kind = Kind::room_without_slash;
      return target;
    }
    path.remove_prefix(end + 1);
  }
  for (const Path& known : paths) {
    if (known.text == path && (!known.root_only || target.room.empty())) target.kind = known.kind;
  }
  return target;
}

}  // namespace crowdsnake::server
