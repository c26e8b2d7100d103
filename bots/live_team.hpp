#pragma once

#include <optional>
#include <string>

#include "shared/protocol/messages.hpp"

// The team of a bot in a live room.
namespace crowdsnake::bots {

// A team's name, or its number from 0. Throws `std::invalid_argument` with a sentence for the user.
int parse_team(std::string_view typed);

// To be added to the query of `ws/play`. Empty where the server is to choose.
std::string team_query(std::optional<int> wanted);

// Logs which team a bot is on, whenever that is news.
class TeamLog {
 public:
  explicit TeamLog(std::optional<int> wanted) : wanted_(wanted) {}

  void take(const Welcome& welcome);

 private:
  std::optional<int> wanted_;
  std::string logged_;
};

}  // namespace crowdsnake::bots
