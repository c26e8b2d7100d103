#pragma once

#include "shared/net/room_url.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake {

// Chooses what the QR code holds.
class JoinAddress {
 public:
  // `connected` is where the display or the stage itself reaches the room.
  explicit JoinAddress(RoomUrl connected) : connected_(std::move(connected)), choices_{connected_.text()} {}

  void update(const RoomInfo& room);
  void choose_next();
  // From the next update on.
  void prefer(std::string url) { chosen_ = std::move(url); }

  const std::string& url() const { return choices_[index_]; }
  bool has_choices() const { return choices_.size() > 1; }
  bool is_offline() const { return offline_; }

 private:
  RoomUrl connected_;
  std::vector<std::string> choices_;
  std::size_t index_ = 0;
  std::optional<std::string> chosen_;  // by the host, for as long as that address exists
  bool offline_ = false;
};

// Whoever joins there picks this team.
std::string team_url(const std::string& join_url, int team);

// Easy to read aloud: it has no vowels, no look-alikes, and never three letters in a row, so it spells nothing.
std::string make_room_code(Random& random);

}  // namespace crowdsnake
