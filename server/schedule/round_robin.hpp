#pragma once

#include <algorithm>
#include <vector>

#include "server/schedule/prefetch.hpp"
#include "shared/net/scheduler.hpp"

namespace crowdsnake::server {

// Visits many members a slice at a time, so that votes get their turn in between.
template <class Member>
class RoundRobin {
 public:
  enum class Entry : std::uint32_t {};

  RoundRobin(Scheduler& scheduler, std::function<void(Member&, Time)> visit)
      : scheduler_(scheduler), visit_(std::move(visit)), next_slice_(scheduler, [this] { visit_slice(); }) {}

  // A member who joins during a pass may be left out of it.
  Entry add(Member& member) {
    if (vacant_.empty()) {
      vacant_.push_back(static_cast<Entry>(places_.size()));
      places_.push_back(nullptr);
      // Or a pass that wraps around would stop one member short.
      if (unvisited_ > 0) ++unvisited_;
    }
    const Entry entry = vacant_.back();
    vacant_.pop_back();
    places_[static_cast<std::size_t>(entry)] = &member;
    return entry;
  }

  void remove(Entry entry) {
    places_[static_cast<std::size_t>(entry)] = nullptr;
    vacant_.push_back(entry);
  }

  // During a pass, this carries on from where that one is, so nobody starves. A member may be visited twice.
  void begin_pass() {
    unvisited_ = places_.size();
    next_slice_.after_batch();
  }

  // For a few members, or where there is no time to wait.
  void visit_all_now() {
    for (Member* member : places_) {
      if (member != nullptr) visit_(*member, scheduler_.now());
    }
  }

  std::size_t size() const { return places_.size() - vacant_.size(); }

 private:
  static constexpr int slice = 24;
  // Members have left the cache since the last pass, so each is fetched this many places ahead.
  static constexpr std::size_t look_ahead = 8;

  void visit_slice() {
    const Time now = scheduler_.now();
    for (int visited = 0; visited < slice && unvisited_ > 0; --unvisited_) {
      if (next_ == places_.size()) next_ = 0;
      if (const Member* later = places_[(next_ + look_ahead) % places_.size()]) prefetch(bytes_of(*later));
      Member* member = places_[next_];
      ++next_;
      if (member == nullptr) continue;
      visit_(*member, now);
      ++visited;
    }
    if (unvisited_ > 0) next_slice_.at(now);
  }

  Scheduler& scheduler_;
  std::function<void(Member&, Time)> visit_;
  std::vector<Member*> places_;  // null where one is vacant
  std::vector<Entry> vacant_;
  std::size_t next_ = 0;
  std::size_t unvisited_ = 0;  // places
  Timer next_slice_;
};

}  // namespace crowdsnake::server
