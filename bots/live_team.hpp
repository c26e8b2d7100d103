#pragma once

#include <optional>
#include <string>

#include "shared/protocol/messages.hpp"

// The team of a bot in a live room.
namespace crowdsnake::bots {

// A team's name, or its number from 0. Throws `std::invalid_argument` with a sentence for the user.
int parse_team(std::string_view typed);

struct TeamWish {
  std::optional<int> team{};  // none where the server is to choose
  bool alone = false;
};

// To be added to the query of `ws/play`.
std::string team_query(const TeamWish& wish);

// Logs which team a bot is on, whenever that is news.
class TeamLog {
 public:
  explicit TeamLog(TeamWish wish) : wish_(wish) {}

  void take(const Welcome& welcome);

 private:
  TeamWish wish_;
  std::string logged_;
};

}  // namespace crowdsnake::bots
