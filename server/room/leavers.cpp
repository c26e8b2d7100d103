#include "server/room/leavers.hpp"

#include <algorithm>
#include <utility>

namespace crowdsnake::server {

void Leavers::add(Leaver leaver) {
  forget_old(leaver.left);
  if (leavers_.size() >= most_remembered) {
    // Or joining and leaving often enough would push the sleepers out.
    if (leaver.stay < brief) return;
    forget(leavers_.begin());
  }
  if (leaver.stay < brief) ++brief_visits_[leaver.address];
  const std::uint64_t id = leaver.ticket.id;
  index_[id] = leavers_.insert(leavers_.end(), std::move(leaver));
}

std::optional<Leaver> Leavers::take(std::uint64_t id, Time now) {
  forget_old(now);
  const auto known = index_.find(id);
  if (known == index_.end()) return std::nullopt;
  Leaver leaver = *known->second;
  forget(known->second);
  return leaver;
}

void Leavers::judge_for_lock(const std::function<int(const std::string&)>& players_at, Time now,
                             const Verdict& verdict) {
  struct Count {
    int leavers = 0;
    int most_at_once = 0;
  };
  forget_old(now);
  std::unordered_map<std::string_view, Count> counts;
  for (const Leaver& leaver : leavers_) {
    Count& count = counts[leaver.address];
    ++count.leavers;
    count.most_at_once = std::max(count.most_at_once, leaver.company);
  }

  for (const Leaver& leaver : leavers_) {
    const Count& count = counts[leaver.address];
    const bool came_in_turn = count.leavers > std::max(few, count.most_at_once - players_at(leaver.address));
    verdict(leaver.ticket, !came_in_turn || leaver.stay >= brief);
  }
}

bool Leavers::is_suspect(const std::string& address, int players) const {
  if (leavers_.size() >= most_remembered) return true;
  const auto visits = brief_visits_.find(address);
  return visits != brief_visits_.end() && visits->second > std::max(few, players);
}

std::set<std::uint64_t> Leavers::forget_collected(const std::string& address, int others) {
  const auto is_there = [&](const Leaver& leaver) { return leaver.address == address; };
  if (std::ranges::count_if(leavers_, is_there) <= few) return {};
  std::set<std::uint64_t> ids =
      forget_if([&](const Leaver& leaver) { return is_there(leaver) && leaver.stay < brief; });
  // A hall has sleepers, but seldom more of them than players.
  if (std::ranges::count_if(leavers_, is_there) > std::max(few, others)) ids.merge(forget_if(is_there));
  return ids;
}

std::set<std::uint64_t> Leavers::forget_if(const std::function<bool(const Leaver&)>& matches) {
  std::set<std::uint64_t> ids;
  for (const Leaver& leaver : leavers_) {
    if (matches(leaver)) ids.insert(leaver.ticket.id);
  }
  for (const std::uint64_t id : ids) forget(index_.at(id));
  return ids;
}

std::optional<Account> Leavers::hand_over(std::uint64_t id) {
  const auto known = index_.find(id);
  if (known == index_.end()) return std::nullopt;
  return std::exchange(known->second->account, {});
}

void Leavers::clear_scores() {
  for (Leaver& leaver : leavers_) leaver.account.score = {};
}

void Leavers::forget(Entry entry) {
  if (entry->stay < brief) {
    const auto visits = brief_visits_.find(entry->address);
    --visits->second;
    if (visits->second == 0) brief_visits_.erase(visits);
  }
  index_.erase(entry->ticket.id);
  leavers_.erase(entry);
}

void Leavers::forget_old(Time now) {
  while (!leavers_.empty() && leavers_.front().left + memory <= now) forget(leavers_.begin());
}

}  // namespace crowdsnake::server
