#include "bots/arena/command_bot.hpp"

#include <utility>

#include "shared/protocol/vote.hpp"

namespace crowdsnake::bots {

CommandBot::CommandBot(const std::string& command, std::string welcome, const std::atomic<bool>& interrupted)
    : process_(command, interrupted) {
  process_.write_line(std::move(welcome), Clock::now() + time_to_start);
}

Buttons CommandBot::answer(std::string world) {
  const Time deadline = Clock::now() + (has_answered_ ? time_to_answer : time_to_start);
  process_.write_line(std::move(world), deadline);
  const std::string line = process_.read_line(deadline);
  has_answered_ = true;
  if (const auto vote = parse_vote(line)) return *vote;
  throw Misconduct{"printed '" + printable(trimmed(line), 40) + "', and a vote is one character from 0 to O"};
}

std::runtime_error not_a_bot(const std::string& command) {
  return std::runtime_error("'" + command +
                            "' is neither a strategy (crowd, seek, raider, random, troll) nor a command that runs.");
}

}  // namespace crowdsnake::bots
