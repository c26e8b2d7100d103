#pragma once

#include <functional>
#include <memory>

#include "shared/base/time.hpp"

namespace crowdsnake {

// Tells the time, and runs work later, all on one thread. The event loop is one; a test's moves only when it is told
// to.
class Scheduler {
 public:
  // One piece of work. It never runs once its task is destroyed, and it may destroy its task.
  class Task {
   public:
    virtual ~Task() = default;

    // In place of the time set before.
    virtual void at(Time time) = 0;
    // Keeps the time set before, if that is sooner.
    virtual void by(Time time) = 0;
    // Also once the sockets that are ready have been drained, at no cost in system calls.
    virtual void after_batch() = 0;
    virtual void cancel() = 0;
  };

  virtual Time now() const = 0;
  // For what outlives a restart or crosses to another machine.
  virtual std::chrono::microseconds since_1970() const = 0;
  virtual std::unique_ptr<Task> make_task(std::function<void()> work) = 0;

 protected:
  ~Scheduler() = default;
};

// A scheduler's task, as a member of whatever it works for.
class Timer {
 public:
  Timer(Scheduler& scheduler, std::function<void()> work)
      : scheduler_(scheduler), task_(scheduler.make_task(std::move(work))) {}

  void at(Time time) { task_->at(time); }
  void after(Duration delay) { at(scheduler_.now() + delay); }
  void by(Time time) { task_->by(time); }
  void after_batch() { task_->after_batch(); }
  void cancel() { task_->cancel(); }

 private:
  Scheduler& scheduler_;
  std::unique_ptr<Scheduler::Task> task_;
};

}  // namespace crowdsnake
