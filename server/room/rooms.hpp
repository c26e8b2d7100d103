#pragma once

#include "server/room/room.hpp"

namespace crowdsnake::server {

// The main room, which is always open and has an empty code, and the coded rooms that displays have opened.
class Rooms {
 public:
  static constexpr std::size_t most_rooms = 10'000;
  static constexpr Duration lifetime_without_display = 10min;

  explicit Rooms(Services& services);

  // Null where no such room is open. A room that closes lives on until its last session has ended.
  std::shared_ptr<Room> find(const std::string& code) const;

  // Null when there are too many.
  std::shared_ptr<Room> open(const std::string& code);

  // Null when the room is open, and this is its remote key or a fresh proof of that. `body` is what came with it.
  const Refusal* judge_remote(const std::string& code, std::string_view credential, std::string_view body);

  bool has_coded_rooms() const { return rooms_.size() > 1; }

 private:
  void close_abandoned();

  Services& services_;
  std::unordered_map<std::string, std::shared_ptr<Room>> rooms_;
  Timer closing_timer_;
};

}  // namespace crowdsnake::server
