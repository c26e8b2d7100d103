#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace crowdsnake {

struct IrcMessage {
  std::string sender{};  // Twitch's user id where it gives one, else the nick in lower case
  std::string nick{};
  std::string command{};
  std::vector<std::string> parameters{};
  std::string notice_id{};          // Twitch's name for the kind of a NOTICE
  bool from_other_channel = false;  // it is a copy that Twitch's shared chat has made

  std::string_view last() const { return parameters.empty() ? std::string_view{} : parameters.back(); }
};

// `[@tags] [:prefix] COMMAND parameters [:the last one]`, without its line end.
IrcMessage parse_irc_message(std::string_view line);

struct IrcServer {
  std::string hostname{};
  std::uint16_t port = 0;
  bool secure = true;
};

inline const IrcServer twitch_chat{"irc.chat.twitch.tv", 6697, true};

// These two read what people type, and throw `std::invalid_argument` with a sentence for the user.
IrcServer parse_irc_server(std::string_view typed);
std::string parse_channel(std::string_view typed);

}  // namespace crowdsnake
