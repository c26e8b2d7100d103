#include "server/access/guess_brake.hpp"

#include "shared/net/address.hpp"

namespace crowdsnake::server {

void GuessBrake::when_due(const std::string& address, std::function<void(bool)> judge) {
  const Time now = scheduler_.now();
  const auto suspect = suspects_.find(subscriber_of(address));
  if (suspect == suspects_.end() || !suspect->second.misses.spent(now)) return judge(true);
  if (suspect->second.waiting >= most_waiting) return judge(false);
  ++suspect->second.waiting;
  waiters_.push_back({now + delay, suspect->first, std::move(judge)});
  timer_.by(now + delay);
}

void GuessBrake::note_miss(const std::string& address) {
  const Time now = scheduler_.now();
  if (suspects_.size() >= next_clean_up_) {
    std::erase_if(suspects_,
                  [now](const auto& entry) { return entry.second.waiting == 0 && entry.second.misses.rested(now); });
    next_clean_up_ = 2 * suspects_.size() + 1024;
  }
  suspects_[subscriber_of(address)].misses.allow(now);
}

void GuessBrake::release() {
  while (!waiters_.empty() && waiters_.front().due <= scheduler_.now()) {
    const Waiter waiter = std::move(waiters_.front());
    waiters_.pop_front();
    --suspects_[waiter.subscriber].waiting;
    waiter.judge(true);
  }
  if (!waiters_.empty()) timer_.at(waiters_.front().due);
}

}  // namespace crowdsnake::server
