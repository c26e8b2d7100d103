#include "server/capacity.hpp"

namespace crowdsnake::server {

const Refusal* Capacity::refusal_for(const std::string& address) const {
  if (taken_ >= total_) return &refusal::full;
  const auto holder = holders_.find(address);
  return per_address_ && holder != holders_.end() && holder->second >= *per_address_ ? &refusal::address_full : nullptr;
}

Capacity::Place Capacity::take(const std::string& address) {
  auto& holder = *holders_.try_emplace(address).first;
  ++holder.second;
  ++taken_;
  return {&holder, GiveBack{this}};
}

void Capacity::GiveBack::operator()(Holders::value_type* holder) const {
  --capacity->taken_;
  if (--holder->second == 0) capacity->holders_.erase(capacity->holders_.find(holder->first));
}

}  // namespace crowdsnake::server
