#pragma once

#include <atomic>
#include <memory>
#include <stdexcept>
#include <string>

#include "shared/base/time.hpp"

namespace crowdsnake::bots {

// What a bot did wrong, as the rest of a sentence that starts with its name.
struct Misconduct : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Interrupted : std::exception {};

// A shell command with pipes to its standard input and output. When this ends, so does its whole process group.
// Reading and writing throw `Misconduct`, or `Interrupted` once the flag is set.
class Process {
 public:
  Process(const std::string& command, const std::atomic<bool>& interrupted);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void write_line(std::string line, Time deadline);
  std::string read_line(Time deadline);

 private:
  struct Child;

  [[noreturn]] void report_exit();

  std::string command_;
  std::unique_ptr<Child> child_;
  std::string unread_;
};

}  // namespace crowdsnake::bots
