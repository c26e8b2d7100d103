#include "server/http/target.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "shared/base/text.hpp"
#include "shared/language/negotiation.hpp"
#include "shared/net/room_url.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake::server {
namespace {

using Kind = Target::Kind;

constexpr std::size_t longest_name = 64;

struct Path {
  std::string_view text;
  Kind kind;
  bool root_only = false;
};

constexpr std::array paths{
    Path{"", Kind::pad},
    Path{"watch", Kind::watch_page},
    Path{"remote", Kind::remote_page},
    Path{"host", Kind::host_page},
    Path{"board.js", Kind::board_script},
    Path{"words", Kind::words},
    Path{"invite", Kind::invite},
    Path{"play", Kind::post_play},
    Path{"stage", Kind::post_stage},
    Path{"remote-invite", Kind::post_remote_invite},
    Path{"key", Kind::post_key},
    Path{"results.csv", Kind::results},
    Path{"replay", Kind::replay},
    Path{"ws/stage", Kind::stage_socket},
    Path{"ws/play", Kind::player_socket},
    Path{"ws/watch", Kind::watcher_socket},
    Path{"ws/display", Kind::display_socket},
    Path{"ws/remote", Kind::remote_socket},
    Path{"healthz", Kind::health, true},
    Path{"metrics", Kind::metrics, true},
    Path{"rooms", Kind::rooms, true},
    Path{"host-link", Kind::post_host_link, true},
    Path{"daily", Kind::daily, true},
};

std::optional<int> team_in(std::string_view text) {
  const std::optional<int> team = parse_number<int>(text);
  return team >= 0 && team < max_teams ? team : std::nullopt;
}

void read_switch(std::string_view key, std::string_view value, Target& target) {
  if (key == "revoke") target.revoke = value == "1";
  if (key == "ask") target.ask = value == "1";
  if (key == "keep") target.keep = value != "0";
  if (key == "watch") target.watch = value == "1";
  if (key == "compact") target.compact = value == "1";
  if (key == "alone") target.alone = value == "1";
  if (key == "take") target.take = value == "1";
}

// Not with Boost.URL, which in 1.81 crashes on `?#`. No value here needs escapes, and all else is passed over: apps add
// all sorts of things to a link that they open.
void read_query(std::string_view text, Target& target) {
  while (!text.empty()) {
    std::string_view value = take_until('&', text);
    const std::string_view key = take_until('=', value);
    if (key == "token") target.token = value;
    if (key == "pad") target.pad = value.substr(0, longest_name);
    if (key == "screen") target.screen = value.substr(0, longest_name);
    if (key == "lang") target.language = find_language(value);
    if (key == "id") target.id = parse_number<std::int64_t>(value).value_or(-1);
    if (key == "team") target.team = team_in(value);
    read_switch(key, value, target);
  }
}

bool read_exact_path(std::string_view path, Target& target) {
  std::string room;
  if (path.starts_with("r/") || path.starts_with("R/")) {
    const std::size_t end = path.find('/', 2);
    const auto code = parse_room_code(path.substr(0, end).substr(2));
    if (!code || end == std::string_view::npos) return false;
    room = *code;
    path.remove_prefix(end + 1);
  }
  const auto* known = std::ranges::find(paths, path, &Path::text);
  if (known == paths.end() || (known->root_only && !room.empty())) return false;
  target.kind = known->kind;
  target.room = room;
  return true;
}

// A piece of a path without spaces and dashes, and without the end of the sentence that it was copied from.
std::string word_in(std::string_view piece) {
  std::string word = lower_case(piece);
  for (std::size_t at = word.find("%20"); at != std::string::npos; at = word.find("%20", at)) word.erase(at, 3);
  std::erase(word, '-');
  word.erase(word.find_last_not_of(".,;:!)'") + 1);
  return word;
}

std::optional<std::string> path_meant_by(std::string_view path) {
  std::vector<std::string> words;
  while (!path.empty()) {
    if (std::string word = word_in(take_until('/', path)); !word.empty()) words.push_back(std::move(word));
  }
  constexpr auto pages = std::to_array<std::string_view>({"watch", "remote", "host", "index.html"});
  std::string page;
  if (!words.empty() && (std::ranges::find(pages, words.back()) != pages.end())) {
    if (words.back() != "index.html") page = words.back();
    words.pop_back();
  }
  if (words.empty()) return page;
  const auto code = parse_room_code(words.back());
  if (!code || words.size() > 2 || (words.size() == 2 && words.front() != "r")) return std::nullopt;
  return "r/" + *code + "/" + page;
}

std::string relative_path(std::string_view from, std::string_view to) {
  if (from.starts_with("r/") && to.starts_with("r/")) {
    from.remove_prefix(2);
    to.remove_prefix(2);
  }
  std::string path;
  for (auto depth = std::ranges::count(from, '/'); depth > 0; --depth) path += "../";
  path += to;
  return path.empty() ? "./" : path;
}

// A request may name a whole URL, as one to a proxy does.
std::string_view take_authority(std::string_view& path) {
  const std::size_t mark = path.find("://");
  const std::string scheme = lower_case(path.substr(0, mark));
  if (mark == std::string_view::npos || (scheme != "http" && scheme != "https")) return {};
  const std::size_t end = path.find('/', mark + 3);
  const std::string_view authority = path.substr(0, end).substr(mark + 3);
  path = end == std::string_view::npos ? "/" : path.substr(end);
  return authority;
}

}  // namespace

Target parse_target(std::string_view text, bool post) {
  Target target;
  const std::size_t mark = std::min(text.find('?'), text.size());
  const std::string_view query = text.substr(mark);
  if (!query.empty()) read_query(query.substr(1), target);

  std::string_view path = text.substr(0, mark);
  if (!path.starts_with('/')) target.authority = take_authority(path);
  if (!path.starts_with('/')) return target;
  // A proxy that strips a sub-path often leaves two.
  while (path.starts_with('/')) path.remove_prefix(1);

  if (read_exact_path(path, target)) {
    if (post && target.kind == Kind::watch_page) target.kind = Kind::post_watch;
    if (post && target.kind == Kind::remote_page) target.kind = Kind::post_remote;
    if (post && target.kind == Kind::rooms) target.kind = Kind::post_rooms;
  } else if (const auto meant = path_meant_by(path)) {
    target.kind = Kind::misspelt;
    target.way_out = relative_path(path, *meant).append(query);
    return target;
  }
  if (post) return target;
  target.way_out = relative_path(path, "") + "?lost";
  if (target.language) target.way_out.append("&lang=").append(*target.language);
  return target;
}

}  // namespace crowdsnake::server
