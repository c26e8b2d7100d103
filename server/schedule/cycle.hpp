#pragma once

#include <algorithm>
#include <list>

#include "shared/net/scheduler.hpp"

namespace crowdsnake::server {

// Visits every member at least once a period, evenly spread over it, so that a crowd that joined at once causes no
// burst. With no members it sleeps.
template <class Member>
class Cycle {
  struct Turn {
    Member* member;
    Time due;
  };

 public:
  using Entry = std::list<Turn>::iterator;

  // It wakes for about `slice` members at a time. `visit` may remove members.
  Cycle(Scheduler& scheduler, Duration period, int slice, std::function<void(Member&, Time)> visit)
      : scheduler_(scheduler), period_(period), slice_(slice), visit_(std::move(visit)), timer_(scheduler, [this] {
          step();
        }) {}

  Entry add(Member& member) {
    const Time now = scheduler_.now();
    if (turns_.empty()) last_step_ = now;
    const auto entry = turns_.insert(turns_.end(), {&member, now + period_});
    schedule();
    return entry;
  }

  void remove(Entry entry) { turns_.erase(entry); }

  std::size_t size() const { return turns_.size(); }

  void visit_all(const std::function<void(Member&)>& visit) {
    for (const Turn& turn : std::list{turns_}) visit(*turn.member);
  }

 private:
  // Steps fall on multiples of this, so that all cycles share their wake-ups.
  static constexpr Duration grain = 25ms;

  void step() {
    const Time now = scheduler_.now();
    const auto size = static_cast<Duration::rep>(turns_.size());
    for (auto share = std::min(now - last_step_, period_) * size / period_; !turns_.empty(); --share) {
      if (share <= 0 && turns_.front().due > now) break;
      turns_.splice(turns_.end(), turns_, turns_.begin());
      turns_.back().due = now + period_;
      visit_(*turns_.back().member, now);
    }
    last_step_ = now;
    if (!turns_.empty()) schedule();
  }

  void schedule() {
    const Time next =
        std::min(turns_.front().due, last_step_ + period_ * slice_ / static_cast<Duration::rep>(turns_.size()));
    timer_.by(next + grain - next.time_since_epoch() % grain);
  }

  Scheduler& scheduler_;
  Duration period_;
  int slice_;
  std::function<void(Member&, Time)> visit_;
  std::list<Turn> turns_;
  Time last_step_;
  Timer timer_;
};

}  // namespace crowdsnake::server
