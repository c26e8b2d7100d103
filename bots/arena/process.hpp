#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

#include "shared/base/time.hpp"

namespace crowdsnake::bots {

// What a bot did wrong, as the rest of a sentence that starts with its name.
struct Misconduct : std::runtime_error {
  // `not_run` is the shell's word for a command that it cannot find or run, though a bot may exit the same way.
  enum class Kind : std::uint8_t { other, hung, not_run };

  explicit Misconduct(const std::string& what, Kind its_kind = Kind::other)
      : std::runtime_error(what), kind(its_kind) {}

  Kind kind;
};

struct Interrupted : std::exception {};

// A shell command with pipes to its standard input and output. When this ends, so does its whole process group.
// Reading and writing throw `Misconduct`, or `Interrupted` once the flag is set.
class Process {
 public:
  // Its two pipes, and those that Asio waits with.
  static constexpr int open_files = 5;

  Process(const std::string& command, const std::atomic<bool>& interrupted);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void write_line(std::string line, Time deadline);
  std::string read_line(Time deadline);

 private:
  struct Child;

  [[noreturn]] void report_exit();

  std::unique_ptr<Child> child_;
  std::string unread_;
};

}  // namespace crowdsnake::bots
