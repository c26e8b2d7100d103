#include "shared/net/room_url.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>
#include <stdexcept>
#include <vector>

#include "shared/base/text.hpp"
#include "shared/net/address.hpp"

namespace crowdsnake {
namespace urls = boost::urls;
namespace {

constexpr std::size_t max_url_length = 500;

bool is_hostname(std::string_view hostname) {
  const auto allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_';
  };
  return !hostname.empty() && std::ranges::all_of(hostname, allowed);
}

void read_path(const urls::url_view& url, RoomUrl& room) {
  std::vector<std::string> segments;
  for (std::string_view path{url.encoded_path().data(), url.encoded_path().size()}; !path.empty();) {
    if (const std::string_view segment = take_until('/', path); !segment.empty()) segments.emplace_back(segment);
  }
  const auto from_end = [&](std::size_t back) {
    return back <= segments.size() ? segments[segments.size() - back] : "";
  };
  const auto ends_in_room = [&] { return lower_case(from_end(2)) == "r" && parse_room_code(from_end(1)); };

  const bool names_page = !url.encoded_path().ends_with('/') && !ends_in_room();
  const std::string page = lower_case(from_end(1));
  if (names_page && from_end(2) == "ws") {
    segments.resize(segments.size() - 2);
  } else if (names_page && (page == "watch" || page == "remote" || page == "host")) {
    segments.pop_back();
  }
  if (ends_in_room()) {
    room.code = parse_room_code(from_end(1)).value_or("");
    segments.resize(segments.size() - 2);
  }
  for (const std::string& segment : segments) room.root += segment + "/";
}

}  // namespace

std::string RoomUrl::authority() const {
  const std::string name = !hostname.contains(':') ? hostname : "[" + hostname + "]";
  return port == (secure ? 443 : 80) ? name : name + ":" + std::to_string(port);
}

bool is_same_room(RoomUrl a, const RoomUrl& b) {
  const auto is_localhost = [](const std::string& hostname) {
    return hostname == "localhost" || hostname == "127.0.0.1";
  };
  if (is_localhost(a.hostname) && is_localhost(b.hostname)) a.hostname = b.hostname;
  return a == b;
}

RoomUrl parse_room_url(std::string_view typed) {
  // A remote's link holds its key in the fragment, which must not reach a message.
  const std::string text{trimmed(typed.substr(0, typed.find_first_of("#?")))};
  if (text.size() > max_url_length) throw std::invalid_argument("The URL is longer than 500 characters.");
  const auto wrong = [&](std::string_view why) {
    return std::invalid_argument(fmt::format("'{}' is not the URL of a game: {}.", text, why));
  };

  const bool has_scheme = text.contains("://");
  const std::string whole = has_scheme ? text : "http://" + text;
  const auto url = urls::parse_uri(whole);
  // Boost 1.81 takes a port that is no number for the start of the path.
  if (!url || (!url->encoded_path().empty() && !url->encoded_path().starts_with('/')))
    throw wrong("it should look like 192.168.1.20:8080 or https://example.org/snake");
  if (url->has_userinfo()) throw std::invalid_argument("The URL of a game has no user name or password in it.");

  const std::string scheme = lower_case(url->scheme());
  const bool plain = scheme == "http" || scheme == "ws";
  if (!plain && scheme != "https" && scheme != "wss") throw wrong("it must start with http:// or https://");

  RoomUrl room{.hostname = lower_case(url->host_address())};
  if (url->host_type() != urls::host_type::ipv6 && !is_hostname(room.hostname)) throw wrong("it names no host");
  room.secure = has_scheme ? !plain : scope_of(room.hostname) == Scope::internet;
  room.port = room.secure ? 443 : 80;
  if (const std::string port{url->port()}; !port.empty()) {
    room.port = parse_number<std::uint16_t>(port).value_or(0);
    if (room.port == 0) throw wrong("its port must be from 1 to 65535");
  }
  read_path(*url, room);
  return room;
}

std::optional<RoomUrl> try_room_url(std::string_view typed) {
  try {
    return parse_room_url(typed);
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

std::optional<std::string> parse_room_code(std::string_view typed) {
  const auto allowed = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  if (typed.size() != room_code_length || !std::ranges::all_of(typed, allowed)) return std::nullopt;
  return upper_case(typed);
}

}  // namespace crowdsnake
