#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "shared/net/scheduler.hpp"

namespace boost::asio {
class io_context;
}

namespace crowdsnake {

// Asio behind a header that is quick to compile. All that hangs on one loop runs on one thread, and needs no locks.
class EventLoop final : public Scheduler {
 public:
  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  Time now() const override { return Clock::now(); }
  std::chrono::microseconds since_1970() const override;
  std::unique_ptr<Task> make_task(std::function<void()> work) override;

  void run();

  // These two may be called from any thread.
  void stop();
  void post(std::function<void()> work);

  // Runs `work` on each SIGINT and SIGTERM, and on SIGHUP unless that is being ignored.
  void on_interrupt(std::function<void()> work);

  // Waking up costs more than handling a vote. So while small messages come thick and fast, the loop drains its
  // sockets in batches and rests in between.
  void note_small_message() { ++small_messages_; }

  // Sockets that are served ahead of all else. A loop has at most one such set.
  class PrioritySockets {
   public:
    virtual void serve_ready() = 0;
    virtual void enable_wakeups() = 0;   // the loop is about to sleep, and must wake when one is ready
    virtual void disable_wakeups() = 0;  // the loop is busy, and will come by anyway

   protected:
    ~PrioritySockets() = default;
  };
  void set_priority_sockets(PrioritySockets* sockets) { priority_sockets_ = sockets; }

  boost::asio::io_context& context();

 private:
  struct State;
  class LoopTask;

  std::unique_ptr<State> state_;
  PrioritySockets* priority_sockets_ = nullptr;
  int small_messages_ = 0;
};

}  // namespace crowdsnake
