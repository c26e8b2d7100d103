#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "shared/base/time.hpp"

namespace boost::asio {
class io_context;
}

namespace crowdsnake {

// Asio behind a header that is quick to compile. All that hangs on one loop runs on one thread, and needs no locks.
class EventLoop {
 public:
  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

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
  class Express {
   public:
    virtual void serve() = 0;      // those that are ready
    virtual void watch() = 0;      // the loop is about to sleep, and must wake when one is ready
    virtual void look_away() = 0;  // the loop is busy, and will come by anyway

   protected:
    ~Express() = default;
  };
  void set_express(Express* express) { express_ = express; }

  boost::asio::io_context& context();

 private:
  friend class Timer;
  struct State;

  std::unique_ptr<State> state_;
  Express* express_ = nullptr;
  int small_messages_ = 0;
};

// Runs one piece of work later, on the loop. It never fires once it is destroyed, and its work may destroy it.
class Timer {
 public:
  Timer(EventLoop& loop, std::function<void()> work);
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer();

  // These replace the time set before.
  void at(Time time);
  void after(Duration delay) { at(Clock::now() + delay); }

  // Keeps the time set before, if that is sooner.
  void by(Time time);

  // Fires also once the sockets that are ready have been drained, at no cost in system calls.
  void after_batch();

  void cancel();

 private:
  friend class EventLoop;
  struct State;

  std::shared_ptr<State> state_;
};

}  // namespace crowdsnake
