#pragma once

#include <list>

#include "shared/net/scheduler.hpp"

namespace crowdsnake::server {

// Visits many members a slice at a time, so that votes get their turn in between.
template <class Member>
class RoundRobin {
 public:
  using Entry = std::list<Member*>::iterator;

  RoundRobin(Scheduler& scheduler, std::function<void(Member&, Time)> visit)
      : scheduler_(scheduler), visit_(std::move(visit)), next_slice_(scheduler, [this] { visit_slice(); }) {}

  // A member who joins during a pass is left out of it.
  Entry add(Member& member) { return members_.insert(members_.end(), &member); }
  void remove(Entry entry) { members_.erase(entry); }

  // During a pass, this carries on from where that one is, so nobody starves. A member may be visited twice.
  void begin_pass() {
    unvisited_ = members_.size();
    next_slice_.after_batch();
  }

  // For a few members, or where there is no time to wait.
  void visit_all_now() {
    for (Member* member : members_) visit_(*member, scheduler_.now());
  }

  std::size_t size() const { return members_.size(); }

 private:
  static constexpr int slice = 24;

  void visit_slice() {
    const Time now = scheduler_.now();
    for (int visited = 0; visited < slice && unvisited_ > 0 && !members_.empty(); ++visited, --unvisited_) {
      members_.splice(members_.end(), members_, members_.begin());
      visit_(*members_.back(), now);
    }
    if (unvisited_ > 0 && !members_.empty()) next_slice_.at(now);
  }

  Scheduler& scheduler_;
  std::function<void(Member&, Time)> visit_;
  std::list<Member*> members_;
  std::size_t unvisited_ = 0;
  Timer next_slice_;
};

}  // namespace crowdsnake::server
