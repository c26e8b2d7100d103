#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace crowdsnake {

inline constexpr std::size_t room_code_length = 6;

// Where a room lives.
struct RoomUrl {
  bool secure = false;
  std::string hostname{};  // an IPv6 address without its brackets
  std::uint16_t port = 80;
  std::string root = "/";  // the server's path, which a proxy may have put under another; it ends in a slash
  std::string code{};      // empty for the main room

  std::string authority() const;
  std::string path() const { return code.empty() ? root : root + "r/" + code + "/"; }
  std::string text() const { return (secure ? "https://" : "http://") + authority() + path(); }

  bool operator==(const RoomUrl&) const = default;
};

// Whether two URLs lead to one room, as far as their spelling tells.
bool is_same_room(RoomUrl a, const RoomUrl& b);

// Reads a URL as people type or paste it: with or without scheme and final slash, or copied from one of the room's
// pages. Throws `std::invalid_argument` with a sentence for the user.
RoomUrl parse_room_url(std::string_view typed);

// None where `parse_room_url` would throw.
std::optional<RoomUrl> try_room_url(std::string_view typed);

// Six letters and digits, in capitals. None for any other text.
std::optional<std::string> parse_room_code(std::string_view typed);

}  // namespace crowdsnake
