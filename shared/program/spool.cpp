#include "shared/program/spool.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

#include "shared/base/time.hpp"
#include "shared/platform/signals.hpp"
#include "shared/platform/standard_streams.hpp"

namespace crowdsnake {
namespace {

// Long enough for a reader that is merely slow.
constexpr Duration patience = 2s;

}  // namespace

struct Spool::State {
  struct Entry {
    std::string line;
    std::size_t dropped_after = 0;
  };

  void run(const OutputCopy& output, const DescribeGap& describe_gap) {
    std::unique_lock lock{mutex};
    while (true) {
      changed.wait(lock, [this] { return closed || !queue.empty(); });
      if (closed) return;
      const Entry entry = std::move(queue.front());
      queue.pop_front();
      queued_bytes -= entry.line.size();
      writing = true;

      lock.unlock();
      output.write(entry.line);
      if (entry.dropped_after > 0) output.write(describe_gap(entry.dropped_after));
      lock.lock();

      writing = false;
      changed.notify_all();
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<Entry> queue;
  std::size_t queued_bytes = 0;
  std::size_t capacity = 0;
  bool writing = false;
  bool closed = false;
};

Spool::Spool(int file, DescribeGap describe_gap, std::size_t capacity) : state_(std::make_shared<State>()) {
  state_->capacity = capacity;
  // A copy, so that no line is lost while the original is redirected to silence a library.
  auto output = std::make_unique<OutputCopy>(file);
  thread_ = std::thread{[state = state_, output = std::move(output), describe = std::move(describe_gap)] {
    state->run(*output, describe);
  }};
}

Spool::~Spool() {
  const bool written = flush();
  {
    const std::scoped_lock lock{state_->mutex};
    state_->closed = true;
  }
  state_->changed.notify_all();
  if (written) {
    thread_.join();
  } else {
    thread_.detach();
  }
}

void Spool::write(std::string line) {
  const std::scoped_lock lock{state_->mutex};
  if (!state_->queue.empty() && state_->queued_bytes >= state_->capacity) {
    ++state_->queue.back().dropped_after;
    return;
  }
  state_->queued_bytes += line.size();
  state_->queue.push_back({std::move(line)});
  state_->changed.notify_all();
}

bool Spool::flush() {
  std::unique_lock lock{state_->mutex};
  const auto is_written = [this] { return state_->queue.empty() && !state_->writing; };
  while (!state_->changed.wait_for(lock, patience, is_written)) {
    if (has_had_stop_signal()) return false;
  }
  return true;
}

}  // namespace crowdsnake
