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

 private:
  Process process_;
  Duration patience_ = time_to_start;
};

}  // namespace crowdsnake::bots
