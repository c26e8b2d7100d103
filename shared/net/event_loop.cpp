#include "shared/net/event_loop.hpp"

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <optional>
#include <thread>
#include <vector>

#include "shared/platform/signals.hpp"

namespace crowdsnake {
namespace asio = boost::asio;
namespace {

// While the loop is busy, votes wait half of this on average. The display is promised its tally within 4 ms.
constexpr Duration batch_period = 3700us;

// A vote may wait for the batch that has just missed it and then for its own, so long batches must come more often.
constexpr int batches_awaited = 2;

// Other work stops this long before a busy loop's next batch. In a quiet loop it lasts no longer than this.
constexpr Duration short_turn = batch_period / 4;

// Other work gets a share of each batch even when it is late, or votes alone could starve it.
constexpr int work_per_share = 4;
constexpr Duration least_share = 150us;

// From 400 messages a second on, a batch holds more than one on average.
constexpr Duration load_window = 20ms;
constexpr int busy_messages_per_window = 8;

void await_signal(asio::signal_set& signals, std::function<void()> work) {
  signals.async_wait([&signals, work = std::move(work)](boost::system::error_code error, int /*signal*/) {
    if (error) return;
    note_stop_signal();
    work();
    await_signal(signals, work);
  });
}

}  // namespace

// Pending handlers hold it weakly, so its task may end at any time.
struct TaskState {
  TaskState(asio::io_context& context, std::function<void()> job) : timer(context), work(std::move(job)) {}

  asio::steady_timer timer;
  std::function<void()> work;
  std::uint64_t generation = 0;  // Asio cannot cancel a wait that has just ended
  bool waiting = false;
  bool in_batch = false;
};

struct EventLoop::State {
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  std::optional<asio::signal_set> signals;
  std::vector<std::weak_ptr<TaskState>> after_batch;
  std::vector<std::weak_ptr<TaskState>> ending;

  void drain(Time deadline) {
    while (context.poll_one() > 0 && Clock::now() < deadline) {
    }
  }

  void end_batch() {
    ending.swap(after_batch);
    for (const auto& entry : ending) {
      const auto timer = entry.lock();
      if (!timer || !timer->in_batch) continue;
      timer->in_batch = false;
      timer->work();
    }
    ending.clear();
  }
};

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
  asio::io_context& context = state_->context;
  const auto keep_running = asio::make_work_guard(context);
  Time window_start = Clock::now();
  bool busy = false;
  while (!context.stopped()) {
    if (!busy && state_->after_batch.empty()) {
      if (priority_sockets_ != nullptr) priority_sockets_->enable_wakeups();
      context.run_one();
    }
    const Time start = Clock::now();
    if (priority_sockets_ != nullptr) priority_sockets_->serve_ready();
    state_->end_batch();
    const Duration work = Clock::now() - start;
    const Time next_start = start + batch_period - batches_awaited * work;
    const Time usual_end = busy ? next_start - short_turn : start + short_turn;
    const Time fair_end = start + work + work / work_per_share + least_share;
    state_->drain(std::max(usual_end, fair_end));
    state_->end_batch();

    if (const Duration elapsed = start - window_start; elapsed >= load_window) {
      busy = small_messages_ * load_window >= busy_messages_per_window * elapsed;
      small_messages_ = 0;
      window_start = start;
      if (busy && priority_sockets_ != nullptr) priority_sockets_->disable_wakeups();
    }
    if (busy) std::this_thread::sleep_until(next_start);
  }
}

void EventLoop::stop() { state_->context.stop(); }

void EventLoop::post(std::function<void()> work) { asio::post(state_->context, std::move(work)); }

void EventLoop::on_interrupt(std::function<void()> work) {
  asio::signal_set& signals = state_->signals.emplace(state_->context);
  for (const int signal : stop_signals()) signals.add(signal);
  await_signal(signals, std::move(work));
}

asio::io_context& EventLoop::context() { return state_->context; }

class EventLoop::LoopTask final : public Task {
 public:
  LoopTask(State& loop, std::function<void()> work)
      : loop_(loop), state_(std::make_shared<TaskState>(loop.context, std::move(work))) {}

  void at(Time time) override {
    state_->waiting = true;
    ++state_->generation;
    state_->timer.expires_at(time);
    state_->timer.async_wait([weak = std::weak_ptr{state_}, generation = state_->generation](auto /*error*/) {
      const auto state = weak.lock();
      if (!state || state->generation != generation) return;
      state->waiting = false;
      state->work();
    });
  }

  void by(Time time) override {
    if (!state_->waiting || time < state_->timer.expiry()) at(time);
  }

  void after_batch() override {
    if (state_->in_batch) return;
    state_->in_batch = true;
    loop_.after_batch.push_back(state_);
  }

  void cancel() override {
    ++state_->generation;
    state_->waiting = false;
    state_->in_batch = false;
    state_->timer.cancel();
  }

 private:
  State& loop_;
  std::shared_ptr<TaskState> state_;
};

std::chrono::microseconds EventLoop::since_1970() const {
  return std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now().time_since_epoch());
}

std::unique_ptr<Scheduler::Task> EventLoop::make_task(std::function<void()> work) {
  return std::make_unique<LoopTask>(*state_, std::move(work));
}

}  // namespace crowdsnake
