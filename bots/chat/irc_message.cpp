#include "bots/chat/irc_message.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "shared/base/text.hpp"
#include "shared/net/room_url.hpp"

namespace crowdsnake::bots {
namespace {

constexpr std::uint16_t plain_port = 6667;
constexpr std::uint16_t tls_port = 6697;

}  // namespace

IrcMessage parse_irc_message(std::string_view line) {
  IrcMessage message;
  std::string_view tags = line.starts_with('@') ? take_until(' ', line).substr(1) : "";
  if (line.starts_with(':')) {
    std::string_view prefix = take_until(' ', line).substr(1);
    message.sender = lower_case(take_until('!', prefix));
  }
  while (!tags.empty()) {
    std::string_view tag = take_until(';', tags);
    if (take_until('=', tag) == "user-id" && !tag.empty()) message.sender = "#" + std::string{tag};
  }
  message.command = take_until(' ', line);
  while (!line.empty() && !line.starts_with(':')) message.parameters.emplace_back(take_until(' ', line));
  if (!line.empty()) message.parameters.emplace_back(line.substr(1));
  return message;
}

std::optional<Buttons> parse_chat_vote(std::string_view text) {
  // Besides punctuation, this drops the invisible marks that chat apps add to get a repeated line through.
  const auto is_mark = [](unsigned char letter) { return letter >= 0x80 || std::isalnum(letter) == 0; };
  const bool emoticon = trimmed(text).size() == 2 && text.find_first_of(":;=") != std::string_view::npos;
  while (!text.empty() && (text.front() == '!' || text.front() == ' ')) text.remove_prefix(1);
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);

  struct Words {
    std::string_view word;
    std::string_view key;
    Button button;
  };
  constexpr std::array vocabulary{Words{"up", "w", Button::up}, Words{"down", "s", Button::down},
                                  Words{"left", "a", Button::left}, Words{"right", "d", Button::right},
                                  Words{"cheer", "cheer", Button::a}};
  const std::string said = lower_case(text);
  for (const Words& words : vocabulary) {
    if (!emoticon && (said == words.word || said == words.key)) return words.button;
  }
  return std::nullopt;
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
  std::string_view name = trimmed(typed);
  if (const std::size_t site = name.find("twitch.tv/"); site != std::string_view::npos) {
    name.remove_prefix(name.find('/', site) + 1);
    name = name.substr(0, name.find_first_of("/?"));
  }
  if (name.starts_with('#') || name.starts_with('@')) name.remove_prefix(1);
  const auto forbidden = [](unsigned char letter) { return letter <= ' ' || letter == ',' || letter == ':'; };
  if (name.empty() || name.size() > 100 || std::ranges::any_of(name, forbidden)) {
    throw std::invalid_argument("'" + printable(typed) + "' is not the name of one channel");
  }
  return "#" + lower_case(name);
}

}  // namespace crowdsnake::bots
