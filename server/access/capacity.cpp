#include "server/access/capacity.hpp"

#include "shared/net/address.hpp"

namespace crowdsnake::server {

const Refusal* Capacity::refusal_for(Use use, const Origin& origin) const {
  const Shares& shares = use == Use::player ? players_ : watchers_;
  if (per_address_ && shares.size_of(subscriber_of(origin.address)) >= *per_address_) return &refusal::address_full;
  return is_full() && place_to_take(use, origin) == nullptr ? &refusal::full : nullptr;
}

Capacity::Place Capacity::take(Use use, const Origin& origin, Holder& holder, std::uint64_t id) {
  if (const Entry* taken = is_full() ? place_to_take(use, origin) : nullptr) taken->holder.evict(taken->id);
  Place place{new Entry{*this, use, holder, id}};
  place->by_address = shares_of(use).add(subscriber_of(origin.address), *place);
  if (origin.connection != 0) place->by_connection = connections_.add(std::to_string(origin.connection), *place);
  return place;
}

bool Capacity::is_scarce(const std::string& address) const {
  const bool nearly_full = players_.size() >= total_ - total_ / 10;
  return nearly_full || (per_address_ && players_.size_of(subscriber_of(address)) >= *per_address_);
}

const Capacity::Entry* Capacity::place_to_take(Use use, const Origin& origin) const {
  const std::string address = subscriber_of(origin.address);
  if (use == Use::watcher) return watchers_.newest_of_largest(watchers_.size() / 2, address);
  if (watchers_.size() > 0) return watchers_.any();
  if (const Entry* entry = players_.newest_of_largest(total_ / 2, address)) return entry;
  return connections_.newest_of_largest(total_ / 2, std::to_string(origin.connection));
}

void Capacity::GiveBack::operator()(Entry* entry) const {
  const std::unique_ptr<Entry> owned{entry};
  entry->capacity.shares_of(entry->use).remove(entry->by_address);
  if (entry->by_connection.group != nullptr) entry->capacity.connections_.remove(entry->by_connection);
}

Capacity::Shares::Membership Capacity::Shares::add(const std::string& name, Entry& entry) {
  auto& group = *groups_.try_emplace(name).first;
  const auto position = group.second.insert(group.second.end(), &entry);
  ++size_;
  if (largest_ == nullptr || group.second.size() > largest_->second.size()) largest_ = &group;
  return {&group, position};
}

void Capacity::Shares::remove(Membership membership) {
  auto& [name, entries] = *membership.group;
  entries.erase(membership.position);
  --size_;
  if (!entries.empty()) return;
  if (largest_ == membership.group) largest_ = nullptr;
  groups_.erase(groups_.find(name));
}

int Capacity::Shares::size_of(const std::string& name) const {
  const auto group = groups_.find(name);
  return group == groups_.end() ? 0 : static_cast<int>(group->second.size());
}

const Capacity::Entry* Capacity::Shares::newest_of_largest(int least, const std::string& name) const {
  if (largest_ == nullptr) return nullptr;
  const auto size = std::ssize(largest_->second);
  return size > least && size - 1 > size_of(name) ? largest_->second.back() : nullptr;
}

const Capacity::Entry* Capacity::Shares::any() const {
  return (largest_ != nullptr ? largest_->second : groups_.begin()->second).back();
}

}  // namespace crowdsnake::server
