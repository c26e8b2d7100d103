#include "shared/program/log.hpp"

#include <ctime>
#include <deque>
#include <mutex>
#include <optional>

#include "shared/platform/local_time.hpp"
#include "shared/platform/standard_streams.hpp"
#include "shared/program/spool.hpp"

namespace crowdsnake::log {
namespace {

// A few screenfuls.
constexpr std::size_t most_held = 200;

std::string with_time(std::string_view line) {
  const std::tm local = local_time(std::time(nullptr));
  return fmt::format("{:02}:{:02}:{:02} {}\n", local.tm_hour, local.tm_min, local.tm_sec, line);
}

std::string describe_gap(std::size_t dropped) {
  return with_time(fmt::format("Warning: lines of the log that were dropped while it was held up: {}", dropped));
}

struct Held {
  std::deque<std::string> lines;
  std::size_t dropped = 0;
};

struct Log {
  std::mutex mutex;
  std::optional<Held> held;
  Spool spool{standard_error, describe_gap};
};

Log& the_log() {
  static Log log;
  return log;
}

}  // namespace

void write_info(std::string_view line) {
  Log& log = the_log();
  const std::scoped_lock lock{log.mutex};
  if (!log.held) return log.spool.write(with_time(line));
  log.held->lines.push_back(with_time(line));
  if (log.held->lines.size() <= most_held) return;
  log.held->lines.pop_front();
  ++log.held->dropped;
}

void write_warning(std::string_view line) { write_info(std::string{"Warning: "}.append(line)); }

void write_plain(std::string text) { the_log().spool.write(std::move(text)); }

void flush() { the_log().spool.flush(); }

void hold() {
  {
    const std::scoped_lock lock{the_log().mutex};
    the_log().held = Held{};
  }
  flush();
}

void release() {
  Log& log = the_log();
  const std::scoped_lock lock{log.mutex};
  if (!log.held) return;
  if (log.held->dropped > 0) log.spool.write(describe_gap(log.held->dropped));
  for (std::string& line : log.held->lines) log.spool.write(std::move(line));
  log.held.reset();
}

}  // namespace crowdsnake::log
