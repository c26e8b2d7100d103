#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>

namespace crowdsnake {

// Writes to a file from a thread of its own, so that a paused terminal or a full pipe holds up nobody else.
class Spool {
 public:
  // Returns what is written in place of the lines that were dropped. It runs on the spool's thread.
  using DescribeGap = std::function<std::string(std::size_t dropped)>;

  // About ten thousand lines.
  static constexpr std::size_t usual_capacity = std::size_t{1} << 20;

  Spool(int file, DescribeGap describe_gap, std::size_t capacity = usual_capacity);
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;

  // Flushes.
  ~Spool();

  // Never waits: a line is dropped while `capacity` bytes are ahead of it. May be called from any thread.
  void write(std::string line);

  // Waits until all is written, and returns whether it is. A program that has been told to stop must not wait for its
  // reader, so then this gives up after a moment.
  bool flush();

 private:
  struct State;

  std::shared_ptr<State> state_;  // shared with a thread that may be left behind in a write
  std::thread thread_;
};

}  // namespace crowdsnake
