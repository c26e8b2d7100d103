#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/input/buttons.hpp"

namespace crowdsnake::bots {

struct IrcMessage {
  std::string sender{};  // Twitch's user id where it gives one, else the nick in lower case
  std::string command{};
  std::vector<std::string> parameters{};

  std::string_view last() const { return parameters.empty() ? std::string_view{} : parameters.back(); }
};

// `[@tags] [:prefix] COMMAND parameters [:the last one]`, without its line end.
IrcMessage parse_irc_message(std::string_view line);

// The button that a chat line taps, such as `up`, `Left!` or `w`. Talk that merely holds such a word is no vote.
std::optional<Buttons> parse_chat_vote(std::string_view text);

struct IrcServer {
  std::string hostname{};
  std::uint16_t port = 0;
  bool secure = true;
};

// These two read what people type, and throw `std::invalid_argument` with a sentence for the user.
IrcServer parse_irc_server(std::string_view typed);
std::string parse_channel(std::string_view typed);

}  // namespace crowdsnake::bots
