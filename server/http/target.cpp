#include "server/http/target.hpp"

#include <array>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "shared/client/room_url.hpp"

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

// A query that cannot be read counts as none: apps add all sorts of things to a link that they open.
void read_query(std::string_view text, Target& target) {
  // Not `parse_query`, which can misread the last parameter in Boost 1.81.
  const auto url = boost::urls::parse_relative_ref(text);
  if (!url) return;
  for (const auto& parameter : url->params()) {
    if (parameter.key == "token") target.token = parameter.value;
    if (parameter.key == "watch") target.watch = parameter.value == "1";
    if (parameter.key == "take") target.take = parameter.value == "1";
  }
}

}  // namespace

Target parse_target(std::string_view text) {
  Target target;
  const std::size_t mark = text.find('?');
  if (mark != std::string_view::npos) read_query(text.substr(mark), target);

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
