#include "shared/program/spool.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <future>
#include <optional>
#include <sstream>

namespace crowdsnake {
namespace {

// Far more than a pipe holds.
constexpr int line_count = 50'000;

std::string read_to_end(int file) {
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(file, block.data(), block.size())) > 0;) text.append(block.data(), count);
  close(file);
  return text;
}

// Writes numbered lines while nobody reads, and only then reads. A gap is told as a negative number.
std::string through_stalled_pipe(std::size_t capacity) {
  std::array<int, 2> ends{};
  EXPECT_EQ(pipe(ends.data()), 0);
  std::optional<Spool> spool;
  spool.emplace(ends[1], [](std::size_t dropped) { return "-" + std::to_string(dropped) + "\n"; }, capacity);
  close(ends[1]);
  for (int number = 0; number < line_count; ++number) spool->write(std::to_string(number) + "\n");
  auto text = std::async(std::launch::async, read_to_end, ends[0]);
  spool.reset();
  return text.get();
}

TEST(Spool, WritesAllThatFitsBeforeItEnds) {
  std::string all;
  for (int number = 0; number < line_count; ++number) all += std::to_string(number) + "\n";
  EXPECT_TRUE(through_stalled_pipe(Spool::usual_capacity) == all);
}

TEST(Spool, DropsWhatDoesNotFitAndSaysHowMuchInItsPlace) {
  std::istringstream lines{through_stalled_pipe(1000)};
  int next = 0;
  int dropped = 0;
  for (int number = 0; lines >> number;) {
    if (number < 0) {
      dropped -= number;
      next -= number;
    } else {
      ASSERT_EQ(number, next);
      ++next;
    }
  }
  EXPECT_EQ(next, line_count);
  EXPECT_GT(dropped, 0);
}

}  // namespace
}  // namespace crowdsnake
