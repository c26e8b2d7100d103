#pragma once

#include <algorithm>
#include <list>

#include "server/app/services.hpp"
#include "server/transport/socket.hpp"
#include "tests/support.hpp"

namespace crowdsnake::server {

// Its time stands still between calls to `advance`.
class ManualScheduler final : public Scheduler {
 public:
  Time now() const override { return now_; }
  std::chrono::microseconds since_1970() const override {
    return 500'000h + std::chrono::floor<std::chrono::microseconds>(now_.time_since_epoch());
  }
  std::unique_ptr<Task> make_task(std::function<void()> work) override {
    return std::make_unique<ManualTask>(*this, std::move(work));
  }

  // Runs all that is due up to then, in order.
  void advance(Duration time = {}) {
    const Time end = now_ + time;
    for (;;) {
      const auto next = std::ranges::min_element(tasks_, {}, &ManualTask::next_run);
      if (next == tasks_.end() || (*next)->next_run() > end) break;
      now_ = std::max(now_, (*next)->next_run());
      ++runs;
      (*next)->run();
    }
    now_ = end;
  }

  int runs = 0;  // of any task

 private:
  class ManualTask final : public Task {
   public:
    ManualTask(ManualScheduler& owner, std::function<void()> work) : owner_(owner), work_(std::move(work)) {
      owner_.tasks_.push_back(this);
    }
    ManualTask(const ManualTask&) = delete;
    ManualTask& operator=(const ManualTask&) = delete;
    ~ManualTask() override { owner_.tasks_.remove(this); }

    void at(Time time) override { due_ = time; }
    void by(Time time) override { due_ = std::min(due_, time); }
    void after_batch() override { in_batch_ = true; }
    void cancel() override {
      due_ = Time::max();
      in_batch_ = false;
    }

    Time next_run() const { return in_batch_ ? Time{} : due_; }

    void run() {
      if (!in_batch_) due_ = Time::max();
      in_batch_ = false;
      const std::function<void()> work = work_;
      work();
    }

   private:
    ManualScheduler& owner_;
    std::function<void()> work_;
    Time due_ = Time::max();
    bool in_batch_ = false;
  };

  Time now_{1h};
  std::list<ManualTask*> tasks_;
};

class FakeSocket final : public Socket {
 public:
  void send(Packet packet) override {
    if (packet.kind == Packet::Kind::board) {
      frames.push_back(*packet.text);
    } else {
      messages.push_back(decode(*packet.text));
    }
  }
  void expect_two() override {}
  void refuse(const Refusal& refusal) override { refused = refusal.code; }
  void admit(Terms /*terms*/) override {}
  bool is_lagging(Time /*now*/) const override { return lags; }

  template <class Type>
  std::vector<Type> all() const {
    std::vector<Type> found;
    for (const Message& message : messages) {
      if (const auto* one = std::get_if<Type>(&message)) found.push_back(*one);
    }
    return found;
  }

  template <class Type>
  Type latest() const {
    const std::vector<Type> found = all<Type>();
    return found.at(found.size() - 1);
  }

  std::vector<Message> messages;
  std::vector<std::string> frames;
  std::string_view refused;
  bool lags = false;
};

// A server's services, with no network.
struct TestServer {
  explicit TestServer(Scheduler& scheduler)
      : services(scheduler, {.state_dir = folder.path()},
                 {.host_key = "key", .places = 1000, .list_interfaces = [] { return std::vector<Interface>{}; }}) {}

  TempFolder folder;
  Services services;
};

}  // namespace crowdsnake::server
