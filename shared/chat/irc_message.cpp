#include "shared/chat/irc_message.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>

#include "shared/base/text.hpp"
#include "shared/net/room_url.hpp"

namespace crowdsnake {
namespace {

constexpr std::uint16_t plain_port = 6667;
constexpr std::uint16_t tls_port = 6697;

// Empty where there is none.
std::string_view value_in(std::string_view pairs, char separator, std::string_view name) {
  while (!pairs.empty()) {
    std::string_view pair = take_until(separator, pairs);
    if (take_until('=', pair) == name) return pair;
  }
  return {};
}

// From what follows `twitch.tv/`. Empty for a page that is no channel's.
std::string_view channel_in_twitch_path(std::string_view path) {
  constexpr auto before_name = std::to_array<std::string_view>({"popout", "embed", "moderator", "u"});
  constexpr auto other_pages = std::to_array<std::string_view>({"videos", "directory", "settings", "search", "team"});
  path = path.substr(0, path.find('#'));
  if (path.starts_with('?')) return value_in(path.substr(1), '&', "channel");
  path = path.substr(0, path.find('?'));
  std::string_view name = take_until('/', path);
  while (std::ranges::count(before_name, name) > 0) name = take_until('/', path);
  return std::ranges::count(other_pages, name) > 0 ? std::string_view{} : name;
}

}  // namespace

IrcMessage parse_irc_message(std::string_view line) {
  IrcMessage message;
  const std::string_view tags = line.starts_with('@') ? take_until(' ', line).substr(1) : "";
  if (line.starts_with(':')) {
    std::string_view prefix = take_until(' ', line).substr(1);
    message.nick = take_until('!', prefix);
    message.sender = lower_case(message.nick);
  }
  const auto tag = [tags](std::string_view name) { return value_in(tags, ';', name); };
  if (!tag("user-id").empty()) message.sender = "#" + std::string{tag("user-id")};
  message.notice_id = tag("msg-id");
  // While a chat is shared, the channel's own lines name their source too.
  message.from_other_channel = !tag("source-room-id").empty() && tag("source-room-id") != tag("room-id");
  message.command = take_until(' ', line);
  while (!line.empty() && !line.starts_with(':')) message.parameters.emplace_back(take_until(' ', line));
  if (!line.empty()) message.parameters.emplace_back(line.substr(1));
  return message;
}

IrcServer parse_irc_server(std::string_view typed) {
  std::string rest = lower_case(trimmed(typed));
  std::optional<bool> secure;
  if (rest.starts_with("irc://") || rest.starts_with("ircs://")) {
    secure = rest.starts_with("ircs");
    rest.erase(0, rest.find("//") + 2);
  }
  const auto read = [&](const std::string& url) {
    try {
      return parse_room_url(url);
    } catch (const std::invalid_argument&) {
      throw std::invalid_argument("'" + printable(typed) + "' should look like irc.chat.twitch.tv or irc://host:6667");
    }
  };
  // A port that was typed reads the same under either scheme.
  const RoomUrl url = read("http://" + rest);
  const std::optional<std::uint16_t> port =
      url.port == read("https://" + rest).port ? std::optional{url.port} : std::nullopt;
  if (!secure) secure = port == tls_port || (port != plain_port && read(rest).secure);
  return {url.hostname, port.value_or(*secure ? tls_port : plain_port), *secure};
}

std::string parse_channel(std::string_view typed) {
  constexpr std::string_view twitch = "twitch.tv/";
  const std::string text = lower_case(trimmed(typed));
  std::string_view name = text;
  if (const std::size_t site = name.find(twitch); site != std::string_view::npos) {
    const bool is_clip = name.substr(0, site).ends_with("clips.");
    name = is_clip ? std::string_view{} : channel_in_twitch_path(name.substr(site + twitch.size()));
  }
  if (name.starts_with('#') || name.starts_with('@')) name.remove_prefix(1);
  const auto forbidden = [](unsigned char letter) { return letter <= ' ' || letter == ',' || letter == ':'; };
  if (name.empty() || name.size() > 100 || std::ranges::any_of(name, forbidden)) {
    throw std::invalid_argument("'" + printable(typed) + "' is not the name of one channel");
  }
  return "#" + std::string{name};
}

}  // namespace crowdsnake
