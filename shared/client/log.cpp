#include "shared/client/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <deque>
#include <mutex>
#include <optional>

namespace crowdsnake::log {
namespace {

constexpr std::size_t most_held = 200;

struct Log {
  Log() { logger.set_pattern("%H:%M:%S %v"); }

  std::mutex mutex;
  spdlog::logger logger{"", std::make_shared<spdlog::sinks::stderr_sink_st>()};
  std::optional<std::deque<std::pair<spdlog::log_clock::time_point, std::string>>> held;
};

Log& the_log() {
  static Log log;
  return log;
}

}  // namespace

void write_info(std::string_view line) {
  Log& log = the_log();
  const std::scoped_lock lock{log.mutex};
  if (!log.held) return log.logger.log(spdlog::level::info, line);
  log.held->emplace_back(spdlog::log_clock::now(), line);
  if (log.held->size() > most_held) log.held->pop_front();
}

void write_warning(std::string_view line) { write_info(std::string{"Warning: "}.append(line)); }

void hold() {
  const std::scoped_lock lock{the_log().mutex};
  the_log().held.emplace();
}

void release() {
  Log& log = the_log();
  const std::scoped_lock lock{log.mutex};
  if (!log.held) return;
  for (const auto& [time, line] : *log.held) log.logger.log(time, {}, spdlog::level::info, line);
  log.held.reset();
}

}  // namespace crowdsnake::log
