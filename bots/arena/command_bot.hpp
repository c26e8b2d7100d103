#pragma once

#include "bots/arena/process.hpp"
#include "shared/input/buttons.hpp"

namespace crowdsnake::bots {

// A program that reads one `welcome` line and then `world` lines, and answers each world with one vote line.
class CommandBot {
 public:
  static constexpr Duration time_to_start = 5s;
  static constexpr Duration time_to_answer = 1s;

  CommandBot(const std::string& command, std::string welcome, const std::atomic<bool>& interrupted);

  // Throws `Misconduct` where it hangs, dies or prints rubbish.
  Buttons answer(std::string world);

  bool has_answered() const { return has_answered_; }

 private:
  Process process_;
  bool has_answered_ = false;
};

// For the user, about a command that the shell did not run.
std::runtime_error not_a_bot(const std::string& command);

}  // namespace crowdsnake::bots
